#include "content/campaign_def.h"

#include "core/memory.h"

const char *const FATE_NAMES[FATE_COUNT] = {"survived", "destroyed", "captured"};

void campaign_def_ship_variable(const char *ship, int which, char name[NAME_SIZE])
{
    text_format(name, NAME_SIZE, "%s_%s", ship,
                which == SHIP_VARIABLE_LOST_PARTS ? "lost_parts" : FATE_NAMES[which]);
}

Variable *campaign_def_variables(const CampaignDef *def, uint32_t *count)
{
    *count = def->variable_count + def->ship_count * SHIP_VARIABLE_COUNT;
    Variable *variables = MEMORY_NEW(MEMORY_CONTENT, Variable, *count);
    Variable *next = variables;
    for (uint32_t i = 0; i < def->variable_count; i++, next++) {
        text_copy(next->name, sizeof next->name, def->variables[i]);
    }
    for (uint32_t i = 0; i < def->ship_count; i++) {
        for (int which = 0; which < SHIP_VARIABLE_COUNT; which++, next++) {
            campaign_def_ship_variable(def->ships[i].id, which, next->name);
        }
    }
    return variables;
}

const CampaignMission *campaign_def_mission(const CampaignDef *def, const char *scenario)
{
    for (uint32_t i = 0; i < def->mission_count; i++) {
        if (text_equal(def->missions[i].scenario, scenario)) {
            return &def->missions[i];
        }
    }
    return NULL;
}
