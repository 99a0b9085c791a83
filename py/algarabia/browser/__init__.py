"""The app's ports, on the real browser. Nothing else imports `js` or `pyscript`."""
