// One item of a scenario's "ships", which fills a ScenarioShip.
#pragma once

#include "content/json/property.h"

extern const Property SCENARIO_SHIP_ITEM;
