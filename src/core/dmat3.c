#include "core/dmat3.h"

DMat3 dmat3_transpose(const DMat3 *m)
{
    const DVec3 *rows = m->rows;
    return (DMat3){{
        {rows[0].x, rows[1].x, rows[2].x},
        {rows[0].y, rows[1].y, rows[2].y},
        {rows[0].z, rows[1].z, rows[2].z},
    }};
}

DMat3 dmat3_multiply(const DMat3 *a, const DMat3 *b)
{
    DMat3 product;
    for (int row = 0; row < 3; row++) {
        product.rows[row] = dmat3_apply_transposed(b, a->rows[row]);
    }
    return product;
}
