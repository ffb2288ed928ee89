#include "net/wire/address.h"
#include "net/wire/bulk_stream.h"
#include "net/wire/compression.h"
#include "tests/net/samples.h"
#include "tests/support/test.h"

static void frames_and_inputs_come_back_bit_for_bit(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Bytes bytes = {0};
    for (uint32_t trial = 0; trial < 200; trial++) {
        Message sent = sample_message(trial % 2 == 0 ? MESSAGE_FRAMES : MESSAGE_INPUTS, &random);
        Message read;
        bytes.size = 0;
        message_write(&sent, &bytes);
        assert_true(bytes.size <= (trial % 2 == 0 ? PACKET_LIMIT : FAST_PACKET_LIMIT));
        assert_true(message_read(&read, bytes.data, bytes.size));
        if (sent.type == MESSAGE_FRAMES) {
            assert_int_equal(read.frames.count, sent.frames.count);
            assert_memory_equal(read.frames.frames, sent.frames.frames,
                                sent.frames.count * sizeof(SealedFrame));
        } else {
            assert_int_equal(read.inputs.count, sent.inputs.count);
            assert_memory_equal(read.inputs.inputs, sent.inputs.inputs,
                                sent.inputs.count * sizeof(ShipInput));
        }
    }
    bytes_free(&bytes);
}

static void every_message_is_refused_when_cut_short_or_overlong(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Bytes bytes = {0};
    for (MessageType type = 0; type < MESSAGE_TYPE_COUNT; type++) {
        Message message = sample_message(type, &random);
        bytes.size = 0;
        message_write(&message, &bytes);
        assert_true(message_read(&message, bytes.data, bytes.size));
        assert_int_equal(message.type, type);
        for (size_t size = 0; size < bytes.size; size++) {
            assert_false(message_read(&message, bytes.data, size));
        }
        bytes_write_u8(&bytes, 0);
        assert_false(message_read(&message, bytes.data, bytes.size));
    }
    bytes_free(&bytes);
}

// Writing asserts every range, so a message that can be written again holds nothing out of range.
static void damaged_message_is_refused_or_within_every_range(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    Bytes bytes = {0};
    Bytes again = {0};
    uint32_t accepted = 0;
    for (uint32_t trial = 0; trial < 20000; trial++) {
        Message message = sample_message(trial % MESSAGE_TYPE_COUNT, &random);
        bytes.size = 0;
        message_write(&message, &bytes);
        sample_damage(&bytes, &random);
        if (message_read(&message, bytes.data, bytes.size)) {
            accepted++;
            again.size = 0;
            message_write(&message, &again);
            assert_true(again.size <= bytes.size);
        }
    }
    assert_between(accepted, 100, 10000);
    bytes_free(&again);
    bytes_free(&bytes);
}

static void text_is_made_printable_on_arrival(void **state)
{
    (void)state;
    Message message = {.type = MESSAGE_SAY, .chat = {.text = "a\x1b\n\xc3(b\xc2\x9b"}};
    Bytes bytes = {0};
    message_write(&message, &bytes);
    assert_true(message_read(&message, bytes.data, bytes.size));
    assert_string_equal(message.chat.text, "a(b");
    bytes_free(&bytes);
}

static void hello_keeps_its_layout_for_every_version(void **state)
{
    (void)state;
    static const uint8_t bytes[] = {0,   'C', 'B', 'W', 'K', 7, 3, '2', '.',
                                    '0', 9,   0,   0,   0,   0, 0, 0,   0};
    Message message;
    assert_true(message_read(&message, bytes, sizeof(bytes)));
    assert_int_equal(message.hello.protocol, 7);
    assert_string_equal(message.hello.release, "2.0");
    assert_int_equal(message.hello.fingerprint, 9);
}

static void proof_holds_for_one_password_and_one_nonce(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(authentication_start(&error), &error);
    Token salt = token_random();
    Token nonce = token_random();
    PasswordKey right;
    PasswordKey wrong;
    assert_succeeds(password_derive("right", &salt, &right, &error), &error);
    assert_succeeds(password_derive("wrong", &salt, &wrong, &error), &error);
    Proof proof = password_prove(&right, &nonce);
    assert_true(password_verify(&right, &nonce, &proof));
    assert_false(password_verify(&wrong, &nonce, &proof));
    assert_false(password_verify(&right, &salt, &proof));
}

static void pack_that_claims_to_be_huge_is_refused_unopened(void **state)
{
    (void)state;
    // A zstd frame header that promises a gigabyte.
    static const uint8_t header[] = {0x28, 0xB5, 0x2F, 0xFD, 0xA0, 0, 0, 0, 0x40, 1, 0, 0};
    Bytes plain = {0};
    Error error;
    assert_false(decompress_bytes((Blob){header, sizeof(header)}, &plain, &error));
    assert_contains(error.message, "256 MB");
    assert_null(plain.data);
}

static void bulk_stream_gives_whole_messages_from_any_pieces_and_has_a_limit(void **state)
{
    (void)state;
    Random random = random_seeded(4, 0);
    BulkStream out = {0};
    for (MessageType type = 0; type < MESSAGE_TYPE_COUNT; type++) {
        Message message = sample_message(type, &random);
        bulk_stream_put(&out, &message);
    }
    BulkStream in = {0};
    Blob blob;
    uint32_t taken = 0;
    for (size_t at = 0; at < out.bytes.size;) {
        size_t size = u32_min(1 + random_below(&random, 40), (uint32_t)(out.bytes.size - at));
        bulk_stream_append(&in, (Blob){out.bytes.data + at, size});
        at += size;
        for (Message message; bulk_stream_take(&in, &blob); taken++) {
            assert_true(message_read(&message, blob.data, blob.size));
            assert_int_equal(message.type, taken);
        }
    }
    assert_int_equal(taken, MESSAGE_TYPE_COUNT);
    assert_false(in.overflowed);

    bulk_stream_append(&in, (Blob){(const uint8_t *)"\xff\xff\xff\x7f", 4});
    assert_false(bulk_stream_take(&in, &blob));
    assert_true(in.overflowed);
    bulk_stream_free(&in);
    bulk_stream_free(&out);
}

static void addresses_are_read_with_or_without_a_port(void **state)
{
    (void)state;
    Address address;
    Error error;
    char text[ADDRESS_TEXT_SIZE];
    assert_succeeds(address_parse("127.0.0.9", 5, &address, &error), &error);
    address_format(address, text);
    assert_string_equal(text, "127.0.0.9:5");
    assert_succeeds(address_parse("127.0.0.1:65535", 5, &address, &error), &error);
    assert_int_equal(address.port, 65535);

    static const char *const bad[] = {"",
                                      ":80",
                                      "127.0.0.1:",
                                      "127.0.0.1:0",
                                      "127.0.0.1:65536",
                                      "127.0.0.1:4294967297",
                                      "127.0.0.1:8x",
                                      "::1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(address_parse(bad[i], 5, &address, &error));
        assert_contains(error.message, "HOST:PORT");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_and_inputs_come_back_bit_for_bit),
        cmocka_unit_test(every_message_is_refused_when_cut_short_or_overlong),
        cmocka_unit_test(damaged_message_is_refused_or_within_every_range),
        cmocka_unit_test(text_is_made_printable_on_arrival),
        cmocka_unit_test(hello_keeps_its_layout_for_every_version),
        cmocka_unit_test(proof_holds_for_one_password_and_one_nonce),
        cmocka_unit_test(pack_that_claims_to_be_huge_is_refused_unopened),
        cmocka_unit_test(bulk_stream_gives_whole_messages_from_any_pieces_and_has_a_limit),
        cmocka_unit_test(addresses_are_read_with_or_without_a_port),
    };
    return RUN_TESTS(tests);
}
