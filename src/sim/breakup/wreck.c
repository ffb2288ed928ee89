#include "sim/breakup/wreck.h"

static const Field WRECK_FIELDS[] = {
    FIELD(Wreck, body.position, FIELD_F64),    FIELD(Wreck, body.velocity, FIELD_F64),
    FIELD(Wreck, body.orientation, FIELD_F64), FIELD(Wreck, body.spin, FIELD_F64),
    FIELD(Wreck, body.centre, FIELD_F64),      FIELD(Wreck, parts, FIELD_U64),
    FIELD(Wreck, serial, FIELD_U32),           FIELD(Wreck, from, FIELD_U32),
    FIELD(Wreck, class_index, FIELD_U16),      FIELD(Wreck, team, FIELD_U16),
    FIELD(Wreck, birth_tick, FIELD_U32),       FIELD(Wreck, end_tick, FIELD_U32),
    FIELD(Wreck, parting_tick, FIELD_U32),     FIELD(Wreck, entangled, FIELD_U32),
    FIELD(Wreck, broken_part, FIELD_U32),
};

const RecordType WRECK_RECORD = RECORD_TYPE(Wreck, WRECK_FIELDS);
