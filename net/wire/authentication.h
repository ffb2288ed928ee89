// Unguessable tokens, and proof of knowing a password without sending it, on libsodium.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"

typedef struct Token {
    uint8_t bytes[16];
} Token;

typedef struct PasswordKey {
    uint8_t bytes[32];
} PasswordKey;

typedef struct Proof {
    uint8_t bytes[32];
} Proof;

// Call it before the rest, any number of times.
bool authentication_start(Error *error);

Token token_random(void);

// Takes the same time wherever they differ.
bool token_equal(const Token *a, const Token *b);

// Slow on purpose (Argon2id), so that a recorded handshake is costly to guess from.
bool password_derive(const char *password, const Token *salt, PasswordKey *key, Error *error);

// A proof holds for one nonce, so it cannot be played back.
Proof password_prove(const PasswordKey *key, const Token *nonce);
bool password_verify(const PasswordKey *key, const Token *nonce, const Proof *proof);
