#include "view/capture_steps.h"

#include <ctype.h>

void capture_title(char title[VIEW_NAME_SIZE], const char *id)
{
    text_copy_printable(title, VIEW_NAME_SIZE, id);
    for (char *letter = title; *letter; letter++) {
        if (*letter == '.' || *letter == '_') {
            *letter = ' ';
        } else if (*letter >= 'a' && *letter <= 'z' && (letter == title || letter[-1] == ' ')) {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
}

const Ship *capture_viewer(const ViewSource *source)
{
    if (source->seat >= match_seat_count(source->match)) {
        return NULL;
    }
    return &match_world(source->match)->ships[match_seat(source->match, source->seat)->slot];
}
