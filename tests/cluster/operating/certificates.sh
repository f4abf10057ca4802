#!/bin/sh
# Makes the certificates of tls.rs in the current directory. Each NAME.crt is a whole chain.
set -eu
umask 077
authority='basicConstraints=critical,CA:true
subjectKeyIdentifier=hash'
quick='-newkey ec -pkeyopt ec_paramgen_curve:P-256'

# issue NAME COMMON_NAME ISSUER EXTENSIONS [KEY_OPTIONS] [DAYS]
issue() {
    # shellcheck disable=SC2086 # The options are several words.
    openssl req -new -nodes -text ${5-} -out "$1.csr" -keyout "$1.key" -subj "/CN=$2"
    signer="-CA $3.crt -CAkey $3.key -CAcreateserial"
    [ "$3" != "$1" ] || signer="-signkey $1.key"
    echo "$4" >"$1.extensions"
    # shellcheck disable=SC2086
    openssl x509 -req -in "$1.csr" -text -days "${6-365}" $signer -out "$1.crt" \
        ${4:+-extfile "$1.extensions"}
    case $3 in "$1" | root) ;; *) cat "$3.crt" >>"$1.crt" ;; esac
}

# As in the PostgreSQL manual: RSA keys, only common names, and leaves with no extensions.
openssl req -new -x509 -days 365 -nodes -text -out self.crt -keyout self.key -subj /CN=localhost
issue root root.example root "$authority"
issue leaf localhost root ''
issue intermediate intermediate.example root "$authority"
issue chained localhost intermediate ''
issue client certified root ''

issue modern localhost intermediate 'subjectAltName=DNS:*.db.example,IP:127.0.0.1' "$quick"
issue other other.example other "$authority" "$quick"

# None of these may be trusted.
issue impostor root.example impostor "$authority" "$quick"
issue forged localhost impostor '' "$quick"
issue below-leaf localhost leaf '' "$quick"
issue for-clients localhost root 'extendedKeyUsage=clientAuth' "$quick"
issue strange localhost root '1.2.3.4=critical,ASN1:NULL' "$quick"
issue last last.example root 'basicConstraints=critical,CA:true,pathlen:0' "$quick"
issue beyond beyond.example last "$authority" "$quick"
issue too-deep localhost beyond '' "$quick"
issue fenced fenced.example root "$authority
nameConstraints=permitted;DNS:school.example" "$quick"
issue trespasser db.example fenced '' "$quick"
issue expired localhost root '' "$quick" 0

cat other.crt root.crt >both.crt
cp client.key open.key
chmod 644 open.key
mkdir -p bare home/.postgresql wrong/.postgresql
cp root.crt home/.postgresql/
cp client.crt home/.postgresql/postgresql.crt
cp client.key home/.postgresql/postgresql.key
echo 'localhost:*:postgres:secretive:a+b#c' >home/.pgpass
cp other.crt wrong/.postgresql/root.crt
