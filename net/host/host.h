// The network side of a hosted game: it admits guests, keeps the lobby, puts their inputs into the
// authority's frames and tells them each frame that is sealed. It never waits for any of them.
//
// An update goes host_receive, then host_fill_frame and host_record_frame around each seal, then
// host_send.
#pragma once

#include "net/host/authority.h"
#include "net/lobby.h"
#include "net/online.h"

typedef struct Host Host;

// It borrows the authority. It takes over the options' transport even if it fails.
Host *host_create(const HostOptions *options, Authority *authority, Error *error);
void host_destroy(Host *host);

void host_receive(Host *host, double now);
void host_fill_frame(Host *host, Frame *frame);
void host_record_frame(Host *host, const Frame *frame);
void host_send(Host *host);

bool host_plan_round(Host *host, const RoundPlan *plan, Error *error);
bool host_start_round(Host *host, uint64_t seed, Error *error);
void host_end_round(Host *host);
void host_limit_ticks(Host *host, uint32_t ticks);

// For the round that is running, and for the next.
bool host_reload(Host *host, const Content *content, Error *error);

void host_close(Host *host);

// For the host's own player.
void host_choose(Host *host, const PlayerChoice *choice);
void host_say(Host *host, const char *text);
void host_kick(Host *host, uint32_t place);

SessionPhase host_phase(const Host *host);
const Lobby *host_lobby(const Host *host);
const ChatLog *host_chat(const Host *host);
Transport *host_transport(const Host *host);
