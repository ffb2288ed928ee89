// The part of the data that one match needs, which is all that guests and recordings are given.
//
// Each file in an excerpt holds only the values in use: it is merged with those that it extends,
// and has no comments and no keys that its format marks as `local`. A match's state numbers its
// classes, weapons and pilots, so a match that others will follow must itself run on the excerpt.
// So must one with loadouts, since only an excerpt has the refitted classes.
#pragma once

#include "content/content.h"
#include "match/match.h"

// The files chosen so far. It borrows the content.
typedef struct Excerpt {
    const Content *content;
    bool *chosen; // for each of the loader's stacks
    Bundle refits;
} Excerpt;

Excerpt excerpt_empty(const Content *content);

// Starts with what the setup needs, taken by name from the content.
Excerpt excerpt_begin(const Content *content, const MatchSetup *setup);

// Adds a file and what it refers to; a name with no usable file adds nothing. A scenario comes
// alone, since the setup has said what it needs. A ship's name may be a loadout's, which adds a
// class of that name with whichever of its weapons fit.
void excerpt_add(Excerpt *excerpt, SourceKind kind, const char *name);

// Ends the excerpt, and loads it.
Content *excerpt_finish(Excerpt *excerpt);

// The same with a scenario, under its own name, that need not be as its file has it.
Content *excerpt_finish_with(Excerpt *excerpt, const Scenario *scenario);

// The definitions to start a match with, where nobody will choose another ship. Release them.
Definitions *excerpt_definitions(const Content *content, const MatchSetup *setup);

// Loads an excerpt that has travelled as a bundle. It takes over the bundle and leaves it empty.
Content *excerpt_load(Bundle *bundle);

// Whether the file and all that it needs are as the game ships them, and so are no secret.
bool excerpt_is_shipped(const Content *content, SourceKind kind, const char *name);

// A scenario as an excerpt would hold it, ended by a zero, in place of what `text` held.
void excerpt_write_scenario(const Scenario *scenario, Bytes *text);
