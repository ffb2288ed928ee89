#include "collision/contacts/impulses.h"

static DVec3 whole_impulse(const Contact *contact)
{
    return dvec3_add_scaled(contact->rubbed, contact->normal, contact->pressed);
}

double impulses_harmless_scale(Impulses impulses)
{
    double slope = 0;
    double curve = 0;
    for (uint32_t i = 0; i < impulses.count; i++) {
        const Contact *contact = &impulses.contacts[i];
        DVec3 change =
            dvec3_sub(contact_velocity(impulses.bodies, contact), contact->velocity_before);
        slope += dvec3_dot(whole_impulse(contact), contact->velocity_before);
        curve += dvec3_dot(whole_impulse(contact), change) / 2;
    }
    if (slope + curve <= 0) {
        return 1;
    }
    return slope < 0 ? -slope / curve : 0;
}

void impulses_scale(Impulses impulses, double scale)
{
    for (uint32_t i = 0; scale < 1 && i < impulses.count; i++) {
        Contact *contact = &impulses.contacts[i];
        contact_apply(impulses.bodies, contact, dvec3_scale(whole_impulse(contact), scale - 1));
        contact->pressed *= scale;
        contact->rubbed = dvec3_scale(contact->rubbed, scale);
    }
}

// A contact that only passes a blow on does negative work, so the loss is shared among the contacts
// that do positive work.
void impulses_share_out_loss(Impulses impulses)
{
    double total = 0;
    double positive = 0;
    for (uint32_t i = 0; i < impulses.count; i++) {
        Contact *contact = &impulses.contacts[i];
        DVec3 mean =
            dvec3_lerp(contact->velocity_before, contact_velocity(impulses.bodies, contact), 0.5);
        double work = -dvec3_dot(whole_impulse(contact), mean);
        contact->energy_lost = scalar_max(work, 0);
        total += work;
        positive += contact->energy_lost;
    }
    for (uint32_t i = 0; positive > 0 && i < impulses.count; i++) {
        impulses.contacts[i].energy_lost *= scalar_max(total, 0) / positive;
    }
}
