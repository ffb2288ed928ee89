#include "content/chapters.h"

// Whether a file of the scenario's own name says where it goes.
static bool chooses_its_place(const Loader *loader, const Stack *stack)
{
    uint32_t own = loader->files[stack->used].stack;
    for (uint32_t i = stack->used; i != NO_SOURCE && loader->files[i].stack == own;
         i = loader->files[i].base) {
        const JsonValue *chapter = json_member(json_root(loader->files[i].document), "chapter");
        if (json_member(chapter, "campaign") || json_member(chapter, "number")) {
            return true;
        }
    }
    return false;
}

static void claim_missions(Loader *loader, const Stack *stack)
{
    const CampaignDef *def = &loader->campaigns[stack->entry];
    LoadedFile *file = &loader->files[stack->used];
    ReadContext reading = {.document = file->document, .diagnostics = &file->diagnostics};
    for (const CampaignDef *other = loader->campaigns; other < def; other++) {
        if (text_equal(other->title, def->title)) {
            read_context_warning(&reading, json_member_or_self(file->merged, "name"),
                                 "campaigns/%s.json has this name too, so this file is not used",
                                 other->name);
            return;
        }
    }
    uint32_t number = 0;
    for (uint32_t i = 0; i < def->mission_count; i++) {
        const CampaignMission *mission = &def->missions[i];
        uint32_t entry = loader_find(loader, SOURCE_SCENARIO, mission->scenario)->entry;
        Chapter *chapter = &loader->scenarios[entry].chapter;
        number += i == 0 || !*mission->branch || !text_equal(mission->branch, mission[-1].branch);
        if (!*chapter->campaign) {
            text_copy(chapter->campaign, sizeof chapter->campaign, def->title);
            chapter->number = number;
        } else if (text_equal(chapter->campaign, def->title)) {
            number = chapter->number;
        } else {
            read_context_warning(&reading, &json_member(file->merged, "missions")->items[i],
                                 "\"%s\" belongs to the campaign \"%s\", so it is left out; list a "
                                 "scenario that extends it instead",
                                 mission->scenario, chapter->campaign);
        }
    }
}

void chapters_assign(Loader *loader)
{
    // The stacks are in order of kind, so the scenarios come first.
    for (const Stack *stack = loader->stacks; stack < loader->stacks + loader->stack_count;
         stack++) {
        if (stack->used == NO_SOURCE) {
            continue;
        }
        if (stack->kind == SOURCE_SCENARIO && !chooses_its_place(loader, stack)) {
            loader->scenarios[stack->entry].chapter.campaign[0] = '\0';
        } else if (stack->kind == SOURCE_CAMPAIGN) {
            claim_missions(loader, stack);
        }
    }
}
