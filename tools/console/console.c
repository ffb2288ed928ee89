#include "tools/console/console.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t stop_was_asked;

static void ask_to_stop(int signal_number)
{
    (void)signal_number;
    stop_was_asked = 1;
}

void console_catch_signals(void)
{
    struct sigaction action = {.sa_handler = ask_to_stop};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);

    // Losing the reader of the log is no reason to end everybody's game.
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

bool console_stop_was_asked(void)
{
    return stop_was_asked != 0;
}

bool console_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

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
