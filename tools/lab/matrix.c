#include "content/json/suggestion.h"
#include "core/memory.h"
#include "tools/lab/charts.h"
#include "tools/lab/command.h"
#include "tools/lab/duel_options.h"

#define COST_TOLERANCE 0.1 // the share by which two sides' costs may differ and count as equal

enum {
    MOST_CLASSES = 64,
    MOST_OF_DEARER = 10 // ships on the dearer side; enough to come within the tolerance
};

typedef struct Matrix {
    DuelOptions duel;
    const char *role;
    bool equal_cost;
    const char *chart_path;
    Force forces[MOST_CLASSES];
    size_t count;
    Pairing *pairings; // each pair once, row by row
    size_t pairing_count;
    double scores[MOST_CLASSES * MOST_CLASSES]; // of the row against the column
} Matrix;

static void print_warnings(const Content *content, const Matrix *matrix)
{
    ContentName names[MOST_CLASSES];
    for (size_t i = 0; i < matrix->count; i++) {
        names[i] = (ContentName){SOURCE_SHIP, matrix->forces[i].class_name};
    }
    Diagnostics diagnostics = {0};
    content_check_all(content, names, matrix->count, &diagnostics);
    diagnostics_print(&diagnostics, SEVERITY_WARNING, stderr);
    diagnostics_free(&diagnostics);
}

// With no class named, the matrix takes all that are armed.
static bool choose_classes(const Content *content, Matrix *matrix, Error *error)
{
    const Catalogue *catalogue = &content->definitions->catalogue;
    if (content->diagnostics.error_count > 0) {
        return FAIL(error, "a matrix of all classes needs all of the data to be sound; mend it, or "
                           "name the classes");
    }
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship = &catalogue->classes[i];
        if (ship->mount_count == 0 ||
            (matrix->role && !text_equal(matrix->role, ROLE_NAMES[ship->role]))) {
            continue;
        }
        if (matrix->count == MOST_CLASSES) {
            return FAIL(error, "there are more armed classes than the limit of %d; name some",
                        MOST_CLASSES);
        }
        matrix->forces[matrix->count].count = 1;
        text_copy(matrix->forces[matrix->count++].class_name, NAME_SIZE, ship->name);
    }
    print_warnings(content, matrix);
    return matrix->count >= 2 || FAIL(error, "there are not two armed classes to compare");
}

// The smallest two forces whose costs are within the tolerance of each other.
static bool match_costs(const Content *content, Force forces[2], Error *error)
{
    double costs[2];
    for (int i = 0; i < 2; i++) {
        costs[i] = lab_class(content, forces[i].class_name)->cost;
    }
    int dearer = costs[1] > costs[0];
    double ratio = costs[!dearer] > 0 ? costs[dearer] / costs[!dearer] : (double)INFINITY;
    for (uint32_t few = 1; few <= MOST_OF_DEARER && few * ratio <= MOST_IN_A_FORCE; few++) {
        double many = round(few * ratio);
        if (fabs(many - few * ratio) <= COST_TOLERANCE * few * ratio) {
            forces[dearer].count = few;
            forces[!dearer].count = (uint32_t)many;
            return true;
        }
    }
    return FAIL(error, "no force of up to %d of %s, at a cost of %g each, is worth one %s at %g",
                MOST_IN_A_FORCE, forces[!dearer].class_name, costs[!dearer],
                forces[dearer].class_name, costs[dearer]);
}

static bool fly_pairings(const Content *content, Matrix *matrix, Error *error)
{
    size_t count = matrix->count;
    matrix->pairings = MEMORY_NEW(MEMORY_TOOLS, Pairing, count * (count - 1) / 2);
    for (size_t row = 0; row < count; row++) {
        for (size_t column = row + 1; column < count; column++) {
            Pairing *pairing = &matrix->pairings[matrix->pairing_count++];
            *pairing = (Pairing){.definitions = content->definitions,
                                 .forces = {matrix->forces[row], matrix->forces[column]}};
            if (matrix->equal_cost && !match_costs(content, pairing->forces, error)) {
                return false;
            }
        }
    }
    if (!duel_options_fly(&matrix->duel, matrix->pairings, matrix->pairing_count, error)) {
        return false;
    }
    const Pairing *pairing = matrix->pairings;
    for (size_t row = 0; row < count; row++) {
        matrix->scores[row * count + row] = NAN;
        for (size_t column = row + 1; column < count; column++) {
            double score = fights_score(&pairing++->tally).share;
            matrix->scores[row * count + column] = score;
            matrix->scores[column * count + row] = 1 - score;
        }
    }
    return true;
}

static void print_json(const Matrix *matrix)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    duel_options_write_settings(&writer, &matrix->duel);
    json_write_boolean(&writer, "equal_cost", matrix->equal_cost);
    json_begin_array(&writer, "classes", LAYOUT_ONE_LINE);
    for (size_t i = 0; i < matrix->count; i++) {
        json_write_text(&writer, NULL, matrix->forces[i].class_name);
    }
    json_end(&writer);
    json_begin_array(&writer, "scores", LAYOUT_LINES);
    for (size_t row = 0; row < matrix->count; row++) {
        json_write_numbers(&writer, NULL, &matrix->scores[row * matrix->count], matrix->count);
    }
    json_end(&writer);
    json_begin_array(&writer, "pairings", LAYOUT_LINES);
    for (size_t i = 0; i < matrix->pairing_count; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        duel_options_write_result(&writer, &matrix->pairings[i]);
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static void print_csv(const Matrix *matrix)
{
    Table table = {.column_count = DUEL_CSV_COLUMNS};
    duel_options_add_csv_headings(&table);
    for (size_t i = 0; i < matrix->pairing_count; i++) {
        duel_options_add_csv_result(&table, &matrix->pairings[i]);
    }
    table_print_csv(&table);
}

// The forces of a cell off the diagonal, as they were flown.
static void add_cell(Table *table, const Matrix *matrix, size_t row, size_t column)
{
    size_t first = row < column ? row : column;
    size_t second = row + column - first;
    size_t index = first * (2 * matrix->count - first - 1) / 2 + (second - first - 1);
    const Force *forces = matrix->pairings[index].forces;
    double percent = 100 * matrix->scores[row * matrix->count + column];
    if (matrix->equal_cost) {
        table_add_number(table, "%.0f (%uv%u)", percent, forces[row != first].count,
                         forces[row == first].count);
    } else {
        table_add_number(table, "%.0f", percent);
    }
}

static void print_table(const Matrix *matrix, const char *const *labels)
{
    Table table = {.column_count = matrix->count + 2};
    table_add_text(&table, "");
    table_add_texts(&table, labels, matrix->count);
    table_add_text(&table, "Mean");
    for (size_t row = 0; row < matrix->count; row++) {
        double sum = 0;
        table_add_text(&table, labels[row]);
        for (size_t column = 0; column < matrix->count; column++) {
            if (column == row) {
                table_add_text(&table, "-");
            } else {
                add_cell(&table, matrix, row, column);
                sum += matrix->scores[row * matrix->count + column];
            }
        }
        table_add_number(&table, "%.0f", 100 * sum / (double)(matrix->count - 1));
    }
    table_print(&table);
    uint32_t runs = (uint32_t)matrix->duel.runs;
    printf("\nThe row's score against the column, in percent; a draw counts half.\n"
           "At %u fights each, a score near 50 is good to about %.0f either way.\n",
           runs, 100 * (fights_estimate(runs / 2.0, runs).high - 0.5));
}

static bool report(const Matrix *matrix, bool json, Error *error)
{
    char texts[MOST_CLASSES][FORCE_LABEL_SIZE];
    const char *labels[MOST_CLASSES] = {NULL};
    for (size_t i = 0; i < matrix->count; i++) {
        duel_options_label(&matrix->forces[i], texts[i]);
        labels[i] = matrix->equal_cost ? matrix->forces[i].class_name : texts[i];
    }
    if (json) {
        print_json(matrix);
    } else if (matrix->duel.csv) {
        print_csv(matrix);
    } else {
        print_table(matrix, labels);
    }
    const char *title = matrix->equal_cost ? "The row's score against the column at equal cost (%)"
                                           : "The row's score against the column (%)";
    MatrixChart chart = {title, labels, matrix->scores, matrix->count};
    return !matrix->chart_path || charts_save_matrix(matrix->chart_path, &chart, error);
}

static bool check_usage(const Matrix *matrix, size_t named, Error *error)
{
    if (named == 1) {
        return FAIL(error, "name two classes or more, or none for all");
    }
    if (matrix->role && text_find(ROLE_NAMES, ROLE_COUNT, matrix->role) < 0) {
        Suggestion suggestion = {.mistake = matrix->role};
        suggestion_consider_all(&suggestion, ROLE_NAMES, ROLE_COUNT);
        return FAIL(error, "unknown role \"%s\"%s", matrix->role, suggestion_text(&suggestion));
    }
    return !matrix->role || named == 0 || FAIL(error, "give either classes or --role");
}

static ExitStatus matrix_main(Invocation *invocation)
{
    Matrix matrix = {.duel = DUEL_DEFAULTS};
    const Option options[] = {
        {"--role", "ROLE", "compare the armed classes that have this role", .text = &matrix.role},
        {"--equal-cost", NULL, "choose the counts so that the sides cost the same",
         .flag = &matrix.equal_cost},
        {"--svg", "FILE", "also draw a chart", .text = &matrix.chart_path, .is_output = true},
        DUEL_OPTIONS(matrix.duel),
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    Error error;
    if (!check_usage(&matrix, invocation->operands.count, &error)) {
        return command_misuse(invocation, "%s", error.message);
    }
    Content *content = duel_options_load(&matrix.duel, invocation, matrix.forces);
    if (!content) {
        return invocation->status;
    }
    matrix.count = invocation->operands.count;
    bool done = (matrix.count > 0 || choose_classes(content, &matrix, &error)) &&
                fly_pairings(content, &matrix, &error) && report(&matrix, invocation->json, &error);
    memory_free(matrix.pairings);
    content_destroy(content);
    return done ? EXIT_DONE : lab_fail(&error);
}

const LabCommand MATRIX_COMMAND = {
    .name = "matrix",
    .brief = "play every class against every other",
    .synopsis = "[SHIP[:COUNT] ...] [OPTIONS]",
    .summary = "Flies a duel between every two of the classes, or of all armed classes.",
    .most_operands = MOST_CLASSES,
    .offers_json = true,
    .run = matrix_main,
};
