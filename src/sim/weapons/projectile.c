#include "sim/weapons/projectile.h"

static const Field SHOT_FIELDS[] = {
    FIELD(Shot, position, FIELD_F64), FIELD(Shot, velocity, FIELD_F64),
    FIELD(Shot, life, FIELD_F64),     FIELD(Shot, owner, FIELD_U32),
    FIELD(Shot, team, FIELD_U8),      FIELD(Shot, charge, FIELD_U8),
    FIELD(Shot, weapon, FIELD_U16),
};

static const Field MISSILE_FIELDS[] = {
    FIELD_NESTED(Missile, shot, SHOT_RECORD), FIELD(Missile, hit_points, FIELD_F64),
    FIELD(Missile, serial, FIELD_U32),        FIELD(Missile, target, FIELD_U32),
    FIELD(Missile, target_part, FIELD_U16),   FIELD(Missile, permission, FIELD_U8),
    FIELD(Missile, fate, FIELD_U8),           FIELD(Missile, decoy, FIELD_U32),
    FIELD(Missile, launch_tick, FIELD_U32),   FIELD(Missile, dormant, FIELD_U32),
};

static const Field DECOY_FIELDS[] = {
    FIELD(Decoy, position, FIELD_F64), FIELD(Decoy, velocity, FIELD_F64),
    FIELD(Decoy, life, FIELD_F64),     FIELD(Decoy, serial, FIELD_U32),
    FIELD(Decoy, owner, FIELD_U32),
};

const RecordType SHOT_RECORD = RECORD_TYPE(Shot, SHOT_FIELDS);
const RecordType MISSILE_RECORD = RECORD_TYPE(Missile, MISSILE_FIELDS);
const RecordType DECOY_RECORD = RECORD_TYPE(Decoy, DECOY_FIELDS);
