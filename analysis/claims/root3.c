#include "root3.h"

#include <stdlib.h>

static int64_t gcd(int64_t a, int64_t b)
{
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return llabs(a);
}

static root3 reduced(int64_t a, int64_t b, int64_t d)
{
    int64_t common = gcd(a, gcd(b, d));
    return (root3){a / common, b / common, d / common};
}

root3 root3_integer(int64_t a)
{
    return (root3){a, 0, 1};
}

root3 root3_add(root3 x, root3 y)
{
    return reduced(x.a * y.d + y.a * x.d, x.b * y.d + y.b * x.d, x.d * y.d);
}

root3 root3_sub(root3 x, root3 y)
{
    return root3_add(x, (root3){-y.a, -y.b, y.d});
}

root3 root3_mul(root3 x, root3 y)
{
    return reduced(x.a * y.a + 3 * x.b * y.b, x.a * y.b + x.b * y.a, x.d * y.d);
}

int root3_compare(root3 x, root3 y)
{
    /* t |t| rises with t, so a + b sqrt 3 has the sign of a |a| + 3 b |b|. */
    __extension__ typedef __int128 wide;
    root3 gap = root3_sub(x, y);
    wide order = (wide)gap.a * llabs(gap.a) + 3 * (wide)gap.b * llabs(gap.b);
    return (order > 0) - (order < 0);
}

double root3_double(root3 x)
{
    return ((double)x.a + (double)x.b * sqrt(3)) / (double)x.d;
}

root3_point root3_at(int64_t x, int64_t z)
{
    return (root3_point){root3_integer(x), root3_integer(z)};
}

root3 root3_squared_distance(root3_point p, root3_point q)
{
    root3 dx = root3_sub(p.x, q.x), dz = root3_sub(p.z, q.z);
    return root3_add(root3_mul(dx, dx), root3_mul(dz, dz));
}

root3_point root3_shear(root3_point p, root3 factor)
{
    root3 shift = root3_mul(root3_add(p.x, p.z), factor);
    return (root3_point){root3_add(p.x, shift), root3_add(p.z, shift)};
}

root3 stated_skew(check *c)
{
    return (root3){-stated_integer(c, "m in F = (sqrt 3 - m) / n"), 1, stated_integer(c, "n in F")};
}

root3 stated_unskew(check *c)
{
    return (root3){-stated_integer(c, "m in G = (m - sqrt 3) / n"), 1, stated_integer(c, "n in G")};
}
