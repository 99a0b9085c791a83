from algarabia.browser.start import start

app = start()
