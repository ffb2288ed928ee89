pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

cobalt_library(net
    SOURCES
        address.c
        admission.c
        authority.c
        bot.c
        browser.c
        chronicle.c
        discovery.c
        effects.c
        enet_transport.c
        event_log.c
        feed.c
        follower.c
        frame_codec.c
        guest.c
        guest_files.c
        host.c
        input_hold.c
        input_queue.c
        keeper.c
        lead_clock.c
        lobby.c
        members.c
        online.c
        outlook.c
        pack.c
        prediction.c
        protocol.c
        replica.c
        rounds.c
        secrets.c
        session.c
        station.c
        stream.c
    LINKS cobalt_content PkgConfig::ENET PkgConfig::SODIUM PkgConfig::ZSTD)
