#include "core/bytes.h"
#include "core/hash.h"
#include "tests/support/test.h"

static void integers_are_written_little_endian(void **state)
{
    (void)state;
    Bytes bytes = {0};
    bytes_write_u8(&bytes, 0x01);
    bytes_write_u32(&bytes, 0x07060504);
    bytes_write_u64(&bytes, 0xFF0E0D0C0B0A0908U);
    const uint8_t expected[] = {1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 255};
    assert_int_equal(bytes.size, sizeof expected);
    assert_memory_equal(bytes.data, expected, sizeof expected);

    ByteReader reader = reader_over(expected, sizeof expected);
    assert_int_equal(reader_u8(&reader), 0x01);
    assert_int_equal(reader_u32(&reader), 0x07060504);
    assert_false(reader_finished(&reader));
    assert_int_equal(reader_u64(&reader), 0xFF0E0D0C0B0A0908U);
    assert_true(reader_finished(&reader));
    bytes_free(&bytes);
}

static void varint_takes_a_byte_for_each_seven_bits(void **state)
{
    (void)state;
    Bytes bytes = {0};
    for (unsigned bits = 1; bits <= 64; bits++) {
        const uint64_t values[] = {UINT64_C(1) << (bits - 1), UINT64_MAX >> (64 - bits)};
        for (size_t i = 0; i < 2; i++) {
            bytes.size = 0;
            bytes_write_varint(&bytes, values[i]);
            assert_int_equal(bytes.size, (bits + 6) / 7);
            ByteReader reader = reader_over(bytes.data, bytes.size);
            assert_int_equal(reader_varint(&reader), values[i]);
            assert_true(reader_finished(&reader));
        }
    }
    bytes_free(&bytes);
}

static void varint_of_more_than_64_bits_is_refused(void **state)
{
    (void)state;
    const char *const encodings[] = {"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x02",
                                     "\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80"};
    for (size_t i = 0; i < 2; i++) {
        ByteReader reader = reader_over(encodings[i], 11);
        assert_int_equal(reader_varint(&reader), 0);
        assert_true(reader.failed);
    }
}

static void message_cut_anywhere_fails_and_reads_as_zeros(void **state)
{
    (void)state;
    Bytes bytes = {0};
    bytes_write_varint(&bytes, 1000000);
    bytes_write_text(&bytes, "Kestrel");
    bytes_write_u32(&bytes, 77);
    for (size_t size = 0; size <= bytes.size; size++) {
        ByteReader reader = reader_over(bytes.data, size);
        char name[8];
        assert_int_equal(reader_varint(&reader), size >= 3 ? 1000000 : 0);
        reader_text(&reader, name, sizeof name);
        assert_string_equal(name, size >= 11 ? "Kestrel" : "");
        assert_int_equal(reader_u32(&reader), size == bytes.size ? 77 : 0);
        assert_int_equal(reader_finished(&reader), size == bytes.size);
    }
    bytes_free(&bytes);
}

static void failed_reader_stays_failed(void **state)
{
    (void)state;
    ByteReader reader = reader_over("abc", 3);
    assert_null(reader_take(&reader, SIZE_MAX));
    assert_int_equal(reader_u8(&reader), 0);
    assert_false(reader_finished(&reader));

    reader = reader_over(NULL, 0);
    assert_non_null(reader_take(&reader, 0));
    assert_true(reader_finished(&reader));
}

static void text_that_is_too_long_or_holds_a_zero_is_refused(void **state)
{
    (void)state;
    const char *const encodings[] = {"\4four", "\3a\0b"};
    for (size_t i = 0; i < 2; i++) {
        ByteReader reader = reader_over(encodings[i], 5);
        char text[4] = "old";
        reader_text(&reader, text, sizeof text);
        assert_true(reader.failed);
        assert_string_equal(text, "");
    }
}

static void hash_depends_on_every_bit_and_on_what_came_before(void **state)
{
    (void)state;
    // The published XXH3 hash of no bytes.
    assert_int_equal(hash_bytes(0, "", 0), 0x2D06800538D394C2U);
    uint8_t data[300] = {0};
    uint64_t plain = hash_bytes(0, data, sizeof data);
    assert_int_not_equal(hash_bytes(1, data, sizeof data), plain);
    for (size_t bit = 0; bit < 8 * sizeof data; bit++) {
        data[bit / 8] = (uint8_t)(1U << bit % 8);
        assert_int_not_equal(hash_bytes(0, data, sizeof data), plain);
        data[bit / 8] = 0;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_are_written_little_endian),
        cmocka_unit_test(varint_takes_a_byte_for_each_seven_bits),
        cmocka_unit_test(varint_of_more_than_64_bits_is_refused),
        cmocka_unit_test(message_cut_anywhere_fails_and_reads_as_zeros),
        cmocka_unit_test(failed_reader_stays_failed),
        cmocka_unit_test(text_that_is_too_long_or_holds_a_zero_is_refused),
        cmocka_unit_test(hash_depends_on_every_bit_and_on_what_came_before),
    };
    return RUN_TESTS(tests);
}
