pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

cobalt_library(content
    SOURCES
        bundle.c
        bundle_bytes.c
        content.c
        diagnostics.c
        formats/difficulty.c
        formats/formats.c
        formats/part.c
        formats/part_expansion.c
        formats/part_review.c
        formats/pilot.c
        formats/radio.c
        formats/scenario.c
        formats/scenario_ship.c
        formats/ship.c
        formats/tactics.c
        formats/weapon.c
        inheritance.c
        json.c
        json_encoding.c
        json_scanner.c
        json_tokens.c
        json_writer.c
        loader.c
        property.c
        property_read.c
        property_write.c
        reading.c
        source.c
        suggestion.c
        watcher.c
    LINKS cobalt_match PkgConfig::CJSON)
