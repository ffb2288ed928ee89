pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

cobalt_library(net
    SOURCES
        bot.c
        discovery/browser.c
        discovery/discovery.c
        discovery/discovery_socket.c
        event_log.c
        guest/confirmed_match.c
        guest/event_filter.c
        guest/guest.c
        guest/guest_files.c
        guest/guest_round.c
        guest/lead_clock.c
        guest/prediction.c
        host/admission.c
        host/authority.c
        host/guest_sync.c
        host/host.c
        host/input_hold.c
        host/input_queue.c
        host/members.c
        host/round_history.c
        host/rounds.c
        host/ship_choices.c
        host/stall_thread.c
        lobby.c
        online.c
        session.c
        session_status.c
        wire/address.c
        wire/authentication.c
        wire/bulk_stream.c
        wire/compression.c
        wire/enet_transport.c
        wire/frame_codec.c
        wire/interfaces_${COBALT_SYSTEM}.c
        wire/lookup.c
        wire/protocol.c
    LINKS cobalt_content PkgConfig::ENET PkgConfig::SODIUM PkgConfig::ZSTD)
if(WIN32)
    target_link_libraries(cobalt_net PUBLIC iphlpapi)
endif()
