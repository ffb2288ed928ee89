cobalt_library(sim
    SOURCES
        weapons/aim.c weapons/projectile_step.c catalogue.c damage.c weapons/decoys.c event.c flight.c weapons/guns.c input.c weapons/missiles.c
        weapons/mounts.c weapons/projectile.c weapons/pulse.c weapons/pulse_shape.c repair.c shields.c ship.c ship_class.c weapons/shot.c
        steering.c supply.c weapons/turrets.c weapons/weapon_def.c world.c world_convert.c world_step.c
        world_validate.c
    LINKS cobalt_collision)
