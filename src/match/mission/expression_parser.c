// Reads an expression by recursive descent. From the loosest: or, and, not, comparisons, sums.
#include "match/mission/expression.h"

#include <string.h>

#include "core/memory.h"

enum {
    MOST_DIGITS = 15 // which a double holds exactly
};

typedef struct ExpressionParser {
    const char *at;
    Expression *expression;
    Error *error;
} ExpressionParser;

static const char *const KEYWORDS[] = {"and", "or", "not", "true", "false"};

static bool parse_or(ExpressionParser *parser);

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    for (;; length++) {
        char letter = text_lower_case(text[length]);
        bool may_begin = (letter >= 'a' && letter <= 'z') || letter == '_';
        if (!may_begin && !(length > 0 && (is_digit(letter) || letter == '.'))) {
            return length;
        }
    }
}

bool expression_is_plain_name(const char *text)
{
    return text[0] != '\0' && text[word_length(text)] == '\0' &&
           text_find(KEYWORDS, COUNT_OF(KEYWORDS), text) < 0;
}

static void skip_spaces(ExpressionParser *parser)
{
    parser->at += strspn(parser->at, " \t\n");
}

static bool accept(ExpressionParser *parser, const char *token)
{
    skip_spaces(parser);
    size_t length = strlen(token);
    bool found = strncmp(parser->at, token, length) == 0 &&
                 (word_length(token) == 0 || word_length(parser->at) == length);
    parser->at += found ? length : 0;
    return found;
}

static bool expected(ExpressionParser *parser, const char *wanted)
{
    skip_spaces(parser);
    const char *at = parser->at;
    if (*at == '\0') {
        return FAIL(parser->error, "it ends where %s should come", wanted);
    }
    const char *hint = *at == '='                      ? "; compare with =="
                       : strchr("&|!", *at)            ? "; write and, or and not as words"
                       : *at == '"'                    ? "; put a name in single quotes"
                       : *at == ',' && is_digit(at[1]) ? "; write 0.5, not 0,5"
                                                       : "";
    return FAIL(parser->error, "expected %s at \"%s\"%s", wanted, at, hint);
}

static bool emit(ExpressionParser *parser, Term term)
{
    *MEMORY_APPEND(MEMORY_MATCH, parser->expression->terms, parser->expression->count) = term;
    return true;
}

static bool parse_name(ExpressionParser *parser, char name[NAME_SIZE], const char *wanted)
{
    skip_spaces(parser);
    bool quoted = *parser->at == '\'';
    const char *first = parser->at + quoted;
    size_t length = quoted ? strcspn(first, "'") : word_length(first);
    if (quoted && first[length] == '\0') {
        return FAIL(parser->error, "the quote before \"%s\" is never closed", first);
    }
    if (!text_format(name, NAME_SIZE, "%.*s", (int)length, first)) {
        return FAIL(parser->error, "a name is longer than the limit of %d bytes", NAME_SIZE - 1);
    }
    if (length == 0 || (!quoted && !expression_is_plain_name(name))) {
        return expected(parser, wanted);
    }
    parser->at = first + length + quoted;
    return true;
}

// One division of two exact numbers, so that it gives the same bits in every locale and library.
static bool parse_number(ExpressionParser *parser)
{
    double digits = 0;
    double divisor = 1;
    bool in_fraction = false;
    for (int count = 0; is_digit(*parser->at); count++) {
        if (count == MOST_DIGITS) {
            return FAIL(parser->error, "a number has more than %d digits", MOST_DIGITS);
        }
        digits = digits * 10 + (*parser->at++ - '0');
        divisor *= in_fraction ? 10 : 1;
        if (!in_fraction && parser->at[0] == '.' && is_digit(parser->at[1])) {
            in_fraction = true;
            parser->at++;
        }
    }
    return emit(parser, (Term){.kind = TERM_NUMBER, .number = digits / divisor});
}

static bool parse_name_or_call(ExpressionParser *parser)
{
    Term term = {.kind = TERM_NAME};
    if (!parse_name(parser, term.name, "a name or a number")) {
        return false;
    }
    if (!accept(parser, "(")) {
        return emit(parser, term);
    }
    do {
        if (!parse_name(parser, term.arguments[term.argument_count++], "a name")) {
            return false;
        }
    } while (term.argument_count < TERM_MAX_ARGUMENTS && accept(parser, ","));
    return accept(parser, ")") ? emit(parser, term) : expected(parser, "\")\"");
}

static bool parse_value(ExpressionParser *parser)
{
    if (accept(parser, "(")) {
        return parse_or(parser) && (accept(parser, ")") || expected(parser, "\")\""));
    }
    if (accept(parser, "-")) {
        return emit(parser, (Term){.kind = TERM_NUMBER}) && parse_value(parser) &&
               emit(parser, (Term){.kind = TERM_MINUS});
    }
    bool is_true = accept(parser, "true");
    if (is_true || accept(parser, "false")) {
        return emit(parser, (Term){.kind = TERM_NUMBER, .number = is_true});
    }
    return is_digit(*parser->at) ? parse_number(parser) : parse_name_or_call(parser);
}

static bool parse_sum(ExpressionParser *parser)
{
    bool sound = parse_value(parser);
    while (sound) {
        bool adds = accept(parser, "+");
        if (!adds && !accept(parser, "-")) {
            break;
        }
        sound = parse_value(parser) && emit(parser, (Term){.kind = adds ? TERM_PLUS : TERM_MINUS});
    }
    return sound;
}

static bool parse_comparison(ExpressionParser *parser)
{
    static const struct {
        const char *token;
        TermKind kind;
    } comparisons[] = {{"<=", TERM_AT_MOST}, {">=", TERM_AT_LEAST}, {"==", TERM_EQUAL},
                       {"!=", TERM_UNEQUAL}, {"<", TERM_LESS},      {">", TERM_GREATER}};
    if (!parse_sum(parser)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        if (accept(parser, comparisons[i].token)) {
            return parse_sum(parser) && emit(parser, (Term){.kind = comparisons[i].kind});
        }
    }
    return true;
}

static bool parse_not(ExpressionParser *parser)
{
    return accept(parser, "not") ? parse_not(parser) && emit(parser, (Term){.kind = TERM_NOT})
                                 : parse_comparison(parser);
}

static bool parse_and(ExpressionParser *parser)
{
    bool sound = parse_not(parser);
    while (sound && accept(parser, "and")) {
        sound = parse_not(parser) && emit(parser, (Term){.kind = TERM_AND});
    }
    return sound;
}

static bool parse_or(ExpressionParser *parser)
{
    bool sound = parse_and(parser);
    while (sound && accept(parser, "or")) {
        sound = parse_and(parser) && emit(parser, (Term){.kind = TERM_OR});
    }
    return sound;
}

static bool parse_assignments(ExpressionParser *parser)
{
    do {
        Term term = {.kind = TERM_ASSIGN};
        if (!parse_name(parser, term.name, "a variable") ||
            !(accept(parser, "=") || expected(parser, "\"=\"")) || !parse_or(parser)) {
            return false;
        }
        emit(parser, term);
    } while (accept(parser, ","));
    return true;
}

void expression_free(Expression *expression)
{
    memory_free(expression->terms);
    *expression = (Expression){0};
}

static bool parse_whole(const char *text, bool assigns, Expression *expression, Error *error)
{
    ASSERT(strlen(text) < EXPRESSION_SIZE);
    *expression = (Expression){0};
    ExpressionParser parser = {text, expression, error};
    skip_spaces(&parser);
    bool sound = *parser.at == '\0' || (assigns ? parse_assignments(&parser) : parse_or(&parser));
    skip_spaces(&parser);
    if (sound && *parser.at != '\0') {
        sound = expected(&parser, assigns ? "a comma or the end" : "\"and\", \"or\" or the end");
    }
    if (!sound) {
        expression_free(expression);
    }
    return sound;
}

bool expression_parse(const char *text, Expression *expression, Error *error)
{
    return parse_whole(text, false, expression, error);
}

bool expression_parse_assignments(const char *text, Expression *expression, Error *error)
{
    return parse_whole(text, true, expression, error);
}
