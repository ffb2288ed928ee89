#include "tools/lab/charts.h"

#include <string.h>

#include "core/file.h"

#define INK "#1d2733"
#define GRID "#d5dbe3"
#define BLUE "#1f5fbf"
#define ORANGE "#c8560f"

// In pixels.
enum {
    SWEEP_WIDTH = 680,
    SWEEP_HEIGHT = 400,
    PLOT_LEFT = 70,
    PLOT_RIGHT = SWEEP_WIDTH - 30,
    PLOT_TOP = 50,
    PLOT_BOTTOM = SWEEP_HEIGHT - 60,
    CELL_WIDTH = 56,
    CELL_HEIGHT = 34,
    LETTER_WIDTH = 8,
    MARGIN = 20
};

enum {
    MOST_AXIS_LABELS = 11
};

static void put_text(Bytes *svg, double x, double y, const char *attributes, const char *text)
{
    char printable[4 * NAME_SIZE];
    text_copy_printable(printable, sizeof printable, text);
    bytes_print(svg, "<text x=\"%.1f\" y=\"%.1f\" %s>", x, y, attributes);
    for (const char *letter = printable; *letter != '\0'; letter++) {
        if (strchr("<>&", *letter)) {
            bytes_print(svg, "&#%d;", *letter);
        } else {
            bytes_write(svg, letter, 1);
        }
    }
    bytes_print(svg, "</text>\n");
}

static void put_line(Bytes *svg, double x1, double y1, double x2, double y2, const char *attributes)
{
    bytes_print(svg, "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" %s/>\n", x1, y1, x2, y2,
                attributes);
}

static void begin_chart(Bytes *svg, double width, double height, const char *title)
{
    width = scalar_max(width, 2.0 * MARGIN + (double)strlen(title) * LETTER_WIDTH);
    bytes_print(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                "viewBox=\"0 0 %.0f %.0f\" font-family=\"sans-serif\" font-size=\"13\" fill=\"" INK
                "\">\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
                width, height, width, height);
    put_text(svg, MARGIN, 28, "font-size=\"15\"", title);
}

static bool save_chart(Bytes *svg, const char *path, Error *error)
{
    bytes_print(svg, "</svg>\n");
    bool saved = file_write(path, svg->data, svg->size, error);
    bytes_free(svg);
    return saved;
}

static double plot_x(const SweepChart *chart, double value)
{
    double first = chart->points[0].value;
    double span = chart->points[chart->count - 1].value - first;
    return scalar_lerp(PLOT_LEFT, PLOT_RIGHT, span != 0 ? (value - first) / span : 0.5);
}

static double plot_y(double score)
{
    return scalar_lerp(PLOT_BOTTOM, PLOT_TOP, score);
}

static void put_axes(Bytes *svg, const SweepChart *chart)
{
    char label[NAME_SIZE];
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = plot_y(percent / 100.0);
        put_line(svg, PLOT_LEFT, y, PLOT_RIGHT, y,
                 percent == 50 ? "stroke=\"" INK "\"" : "stroke=\"" GRID "\"");
        text_format(label, sizeof label, "%d%%", percent);
        put_text(svg, PLOT_LEFT - 10, y + 4, "text-anchor=\"end\"", label);
    }
    for (size_t i = 0; i < chart->count; i += 1 + (chart->count - 1) / MOST_AXIS_LABELS) {
        text_format(label, sizeof label, "%.4g", chart->points[i].value);
        put_text(svg, plot_x(chart, chart->points[i].value), PLOT_BOTTOM + 20,
                 "text-anchor=\"middle\"", label);
    }
    put_text(svg, (PLOT_LEFT + PLOT_RIGHT) / 2.0, SWEEP_HEIGHT - 15, "text-anchor=\"middle\"",
             chart->axis_label);
}

static void put_scores(Bytes *svg, const SweepChart *chart)
{
    const SweepPoint *points = chart->points;
    bytes_print(svg, "<polygon fill=\"" BLUE "\" fill-opacity=\"0.15\" points=\"");
    for (size_t i = 0; i < chart->count; i++) {
        bytes_print(svg, "%.1f,%.1f ", plot_x(chart, points[i].value),
                    plot_y(points[i].score.high));
    }
    for (size_t i = chart->count; i-- > 0;) {
        bytes_print(svg, "%.1f,%.1f ", plot_x(chart, points[i].value), plot_y(points[i].score.low));
    }
    bytes_print(svg, "\"/>\n");
    for (size_t i = 0; i < chart->count; i++) {
        double x = plot_x(chart, points[i].value);
        double y = plot_y(points[i].score.share);
        if (i > 0) {
            put_line(svg, plot_x(chart, points[i - 1].value), plot_y(points[i - 1].score.share), x,
                     y, "stroke=\"" BLUE "\" stroke-width=\"2\"");
        }
        bytes_print(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\" fill=\"" BLUE "\"/>\n", x, y);
    }
}

bool charts_save_sweep(const char *path, const SweepChart *chart, Error *error)
{
    Bytes svg = {0};
    begin_chart(&svg, SWEEP_WIDTH, SWEEP_HEIGHT, chart->title);
    put_axes(&svg, chart);
    put_scores(&svg, chart);
    if (!isnan(chart->even_at)) {
        double x = plot_x(chart, chart->even_at);
        bool on_left = x < (PLOT_LEFT + PLOT_RIGHT) / 2.0;
        char label[NAME_SIZE];
        text_format(label, sizeof label, "even at %.3g", chart->even_at);
        put_line(&svg, x, PLOT_TOP, x, PLOT_BOTTOM,
                 "stroke=\"" ORANGE "\" stroke-dasharray=\"5 4\"");
        put_text(&svg, on_left ? x + 8 : x - 8, PLOT_BOTTOM - 10,
                 on_left ? "fill=\"" ORANGE "\"" : "fill=\"" ORANGE "\" text-anchor=\"end\"",
                 label);
    }
    return save_chart(&svg, path, error);
}

// Blue where the row wins and orange where it loses, which colour-blind readers can tell apart.
static void put_cell(Bytes *svg, double x, double y, double score)
{
    double strength = isnan(score) ? 0.4 : fabs(score - 0.5) * 1.3;
    const char *colour = isnan(score) ? GRID : score > 0.5 ? BLUE : ORANGE;
    bytes_print(svg,
                "<rect x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                "fill-opacity=\"%.2f\"/>\n",
                x + 1, y + 1, CELL_WIDTH - 2, CELL_HEIGHT - 2, colour, strength);
    if (!isnan(score)) {
        char label[16];
        text_format(label, sizeof label, "%.0f", 100 * score);
        put_text(svg, x + CELL_WIDTH / 2.0, y + CELL_HEIGHT / 2.0 + 5, "text-anchor=\"middle\"",
                 label);
    }
}

bool charts_save_matrix(const char *path, const MatrixChart *chart, Error *error)
{
    double longest = 0;
    for (size_t i = 0; i < chart->count; i++) {
        longest = scalar_max(longest, (double)strlen(chart->labels[i]) * LETTER_WIDTH);
    }
    double slanted = longest * 0.7; // the width and the height of a label at 45 degrees
    double left = MARGIN + longest;
    double top = PLOT_TOP + slanted;
    double count = (double)chart->count;
    Bytes svg = {0};
    begin_chart(&svg, left + count * CELL_WIDTH + slanted, top + count * CELL_HEIGHT + MARGIN,
                chart->title);
    for (size_t row = 0; row < chart->count; row++) {
        double y = top + (double)row * CELL_HEIGHT;
        double column_x = left + ((double)row + 0.5) * CELL_WIDTH;
        char slant[NAME_SIZE];
        text_format(slant, sizeof slant, "transform=\"translate(%.0f %.0f) rotate(-45)\"", column_x,
                    top - 6);
        put_text(&svg, 0, 0, slant, chart->labels[row]);
        put_text(&svg, left - 8, y + CELL_HEIGHT / 2.0 + 5, "text-anchor=\"end\"",
                 chart->labels[row]);
        for (size_t column = 0; column < chart->count; column++) {
            put_cell(&svg, left + (double)column * CELL_WIDTH, y,
                     chart->scores[row * chart->count + column]);
        }
    }
    return save_chart(&svg, path, error);
}
