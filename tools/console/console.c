#include "tools/console/console.h"

#include <stdio.h>

void console_print_chat(const ChatLog *chat, uint32_t *printed)
{
    for (const ChatLine *line; (line = chat_read_next(chat, printed));) {
        if (line->speaker[0] != '\0') {
            fprintf(stderr, "<%s> %s\n", line->speaker, line->text);
        } else {
            fprintf(stderr, "%s\n", line->text);
        }
    }
}
