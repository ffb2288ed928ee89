cobalt_program(bench_broadphase SOURCES cobalt.c main.c race.c scene.c LINKS cobalt_collision)

# Each peer joins in if it is installed. None is ever linked into the game.
function(add_peer module source)
    string(TOUPPER ${module} name)
    pkg_check_modules(PEER_${name} ${module})
    if(PEER_${name}_FOUND)
        target_sources(bench_broadphase PRIVATE ${source})
        target_compile_definitions(bench_broadphase PRIVATE HAVE_${name})
        target_include_directories(bench_broadphase SYSTEM PRIVATE ${PEER_${name}_INCLUDE_DIRS})
        target_link_libraries(bench_broadphase PRIVATE ${PEER_${name}_LINK_LIBRARIES})
    endif()
endfunction()

add_peer(ode ode.c)

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set_target_properties(bench_broadphase PROPERTIES CXX_STANDARD 17)
    add_peer(bullet bullet.cpp)
    add_peer(fcl fcl.cpp)
    # What the peers inline from their headers is not held to our rules for determinism.
    set_source_files_properties(bullet.cpp fcl.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
endif()
