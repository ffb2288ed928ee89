#include "view/capture_steps.h"
#include "match/crew/crew.h"

#include <string.h>

// "lance_a.4" reads better as "Lance A4" than as "Lance A 4".
static void join_letter_to_number(char *id)
{
    char *dot = strrchr(id, '.');
    if (dot && dot - id > 2 && dot[-2] == '_' && dot[-1] >= 'a' && dot[-1] <= 'z') {
        memmove(dot, dot + 1, strlen(dot));
    }
}

void capture_title(char title[VIEW_NAME_SIZE], const char *id)
{
    text_copy_printable(title, VIEW_NAME_SIZE, id);
    join_letter_to_number(title);
    for (char *letter = title; *letter; letter++) {
        if (*letter == '.' || *letter == '_') {
            *letter = ' ';
        } else if (*letter >= 'a' && *letter <= 'z' && (letter == title || letter[-1] == ' ')) {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
}

void capture_name(char name[VIEW_NAME_SIZE], const Match *match, uint32_t slot)
{
    const char *callsign = crew_callsign(match, slot);
    if (callsign[0]) {
        text_copy_printable(name, VIEW_NAME_SIZE, callsign);
    } else {
        capture_title(name, match_ship_id(match, slot));
    }
}

const Ship *capture_viewer(const ViewSource *source)
{
    if (source->seat >= match_seat_count(source->match)) {
        return NULL;
    }
    return &match_world(source->match)->ships[match_seat(source->match, source->seat)->slot];
}
