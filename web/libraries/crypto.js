import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { schnorr, secp256k1 } from "@noble/curves/secp256k1.js";

export const publicKey = (secret) => schnorr.getPublicKey(secret);
export const sign = (secret, digest) => schnorr.sign(digest, secret);
export const verify = (key, digest, signature) => schnorr.verify(signature, digest, key);
export const sharedSecret = (secret, key) => secp256k1.getSharedSecret(secret, Uint8Array.of(2, ...key)).slice(1);
export const seal = (key, nonce, data) => chacha20poly1305(key, nonce).encrypt(data);
export const unseal = (key, nonce, sealed) => chacha20poly1305(key, nonce).decrypt(sealed);
