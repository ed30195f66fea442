import subprocess


def self_signed(folder, address="127.0.0.1"):
    """Writes a certificate and its key under Let's Encrypt's names, and gives their paths."""
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
    request = f"openssl req -x509 {key} -out fullchain.pem"
    names = f"-subj /CN={address} -addext subjectAltName=IP:{address}"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
