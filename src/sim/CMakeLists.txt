cobalt_library(sim
    SOURCES
        blow.c catalogue.c damage.c event.c flight.c input.c repair.c shields.c ship.c ship_class.c
        steering.c supply.c world.c world_convert.c world_step.c world_validate.c
        weapons/aim.c weapons/decoys.c weapons/engagement.c weapons/guns.c weapons/line_of_fire.c
        weapons/missiles.c weapons/mounts.c weapons/projectile.c weapons/projectile_step.c
        weapons/pulse.c weapons/pulse_shape.c weapons/shot.c weapons/turrets.c weapons/weapon_def.c
    LINKS cobalt_collision)
