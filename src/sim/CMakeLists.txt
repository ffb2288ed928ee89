cobalt_library(sim
    SOURCES
        aim.c barrage.c catalogue.c damage.c decoys.c event.c flight.c guns.c input.c missiles.c
        mounts.c projectile.c pulse.c pulse_shape.c repair.c shields.c ship.c ship_class.c shot.c
        steering.c supply.c turrets.c weapon_def.c world.c world_convert.c world_step.c
        world_validate.c
    LINKS cobalt_collision)
