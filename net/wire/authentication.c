#include "net/wire/authentication.h"

#include <sodium.h>
#include <string.h>

// Part of the protocol: both ends must stretch a password alike.
enum {
    STRETCH_PASSES = 2,
    STRETCH_BYTES = 16 << 20
};

_Static_assert(sizeof(Token) == crypto_pwhash_SALTBYTES, "a token serves as a salt");
_Static_assert(sizeof(PasswordKey) == crypto_auth_KEYBYTES, "the key is crypto_auth's");
_Static_assert(sizeof(Proof) == crypto_auth_BYTES, "the proof is crypto_auth's");

bool authentication_start(Error *error)
{
    return sodium_init() >= 0 || FAIL(error, "libsodium cannot start");
}

Token token_random(void)
{
    Token token;
    randombytes_buf(token.bytes, sizeof(token.bytes));
    return token;
}

bool token_equal(const Token *a, const Token *b)
{
    return sodium_memcmp(a->bytes, b->bytes, sizeof(a->bytes)) == 0;
}

bool password_derive(const char *password, const Token *salt, PasswordKey *key, Error *error)
{
    int status =
        crypto_pwhash(key->bytes, sizeof(key->bytes), password, strlen(password), salt->bytes,
                      STRETCH_PASSES, STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13);
    return status == 0 || FAIL(error, "there is not enough memory to check a password");
}

Proof password_prove(const PasswordKey *key, const Token *nonce)
{
    Proof proof;
    crypto_auth(proof.bytes, nonce->bytes, sizeof(nonce->bytes), key->bytes);
    return proof;
}

bool password_verify(const PasswordKey *key, const Token *nonce, const Proof *proof)
{
    return crypto_auth_verify(proof->bytes, nonce->bytes, sizeof(nonce->bytes), key->bytes) == 0;
}
