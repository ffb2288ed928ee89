#include "ui/hud/hotspots.h"

#include "core/assert.h"
#include "ui/hud/shield_square.h"

#define HANDLE_REACH 11.0F // units from the shield centre within which a press takes hold of it

void hud_controls_begin(HudControls *controls, float scale)
{
    controls->scale = scale;
    controls->square = (Rect){0};
    controls->hotspot_count = 0;
}

bool hud_controls_pointer_is_in(const Pen *pen, Rect rect)
{
    return pen->frame->pointer_shown &&
           rect_contains(rect, glms_vec2_divs(pen->frame->pointer, pen->layout.scale));
}

void hud_controls_add(HudControls *controls, const Pen *pen, Hotspot hotspot)
{
    ASSERT(controls->hotspot_count < HUD_MAX_HOTSPOTS);
    controls->hotspots[controls->hotspot_count++] = hotspot;
    if (hud_controls_pointer_is_in(pen, hotspot.rect)) {
        canvas_fill_rect(pen->canvas, hotspot.rect, colour_faded(pen->theme->faint, 0.6F));
    }
}

void hud_controls_add_square(HudControls *controls, const Pen *pen, Rect square)
{
    controls->square = square;
    shield_square_draw(pen, square, pen->own,
                       (ShieldSquareLook){
                           .times_hit = pen->memory->own_sides_hit,
                           .numbers = true,
                           .handle = true,
                           .held = controls->holding_centre || pen->frame->dragging_shields,
                       });
}

static vec2s centre_point(const HudControls *controls, const ShipInput *input)
{
    const float centre[2] = {(float)axis_to_number(input->shield_x),
                             (float)axis_to_number(input->shield_y)};
    return shield_square_point(controls->square, centre);
}

static bool press_square(HudControls *controls, vec2s point, ShipInput *input)
{
    vec2s centre = centre_point(controls, input);
    if (glms_vec2_distance(point, centre) <= HANDLE_REACH) {
        controls->holding_centre = true;
        controls->grip = glms_vec2_sub(centre, point);
        return true;
    }
    if (rect_contains(controls->square, point)) {
        input_reinforce_shield(input, shield_square_side_at(controls->square, centre, point));
        return true;
    }
    return false;
}

static void press_hotspot(const Hotspot *hotspot, ShipInput *input)
{
    switch (hotspot->kind) {
    case HOTSPOT_ADD_POWER:
        input_add_power(input, hotspot->value);
        break;
    case HOTSPOT_EVEN_POWER:
        input_reset_power(input);
        break;
    case HOTSPOT_REPAIR_FIRST:
        input->repair_priority =
            input->repair_priority == hotspot->value ? SYSTEM_HULL : hotspot->value;
        break;
    }
}

bool hud_controls_press(HudControls *controls, vec2s pointer, ShipInput *input)
{
    if (controls->scale <= 0) {
        return false;
    }
    vec2s point = glms_vec2_divs(pointer, controls->scale);
    if (controls->square.width > 0 && press_square(controls, point, input)) {
        return true;
    }
    for (uint32_t i = 0; i < controls->hotspot_count; i++) {
        if (rect_contains(controls->hotspots[i].rect, point)) {
            press_hotspot(&controls->hotspots[i], input);
            return true;
        }
    }
    return false;
}

void hud_controls_drag(const HudControls *controls, vec2s pointer, ShipInput *input)
{
    if (controls->holding_centre && controls->square.width > 0) {
        vec2s point = glms_vec2_add(glms_vec2_divs(pointer, controls->scale), controls->grip);
        shield_square_move_centre(controls->square, point, input);
    }
}

void hud_controls_slide(const HudControls *controls, vec2s motion, ShipInput *input)
{
    if (controls->square.width > 0) {
        vec2s point =
            glms_vec2_add(centre_point(controls, input), glms_vec2_divs(motion, controls->scale));
        shield_square_move_centre(controls->square, point, input);
    }
}
