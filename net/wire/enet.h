// ENet's header. On Windows it brings in windows.h, whose macros take some of the game's names.
#pragma once

#include <enet/enet.h>

#ifdef _WIN32
#undef near
#undef far
#undef SEVERITY_ERROR
#endif
