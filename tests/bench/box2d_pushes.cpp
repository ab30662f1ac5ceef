// Box2D's contact manifolds, from which its depths are read.
#include "peers.h"

#include <box2d/box2d.h>
#include <vector>

namespace {

template <typename Shape> struct Pair {
    Shape a;
    b2PolygonShape b;
    b2Transform a_at, b_at;
};

std::vector<Pair<b2CircleShape>> rounds;
std::vector<Pair<b2PolygonShape>> polygons;

b2Transform place_of(const PushShape &shape) {
    return {b2Vec2(float(shape.x), float(shape.y)), b2Rot(0)};
}

b2PolygonShape polygon_of(const PushShape &shape) {
    b2Vec2 corners[MOST_PUSH_CORNERS];
    for (int32_t i = 0; i < shape.count; i++)
        corners[i].Set(float(shape.corners[i].x), float(shape.corners[i].y));
    b2PolygonShape polygon;
    polygon.Set(corners, shape.count);
    return polygon;
}

double depth_of(const b2Manifold &manifold, const b2Transform &first, const b2Shape &first_shape,
                const b2Transform &second, const b2Shape &second_shape) {
    if (manifold.pointCount == 0) return -1;
    b2WorldManifold world;
    world.Initialize(&manifold, first, first_shape.m_radius, second, second_shape.m_radius);
    return -b2Min(world.separations[0], world.separations[manifold.pointCount - 1]);
}

} // namespace

void box2d_pushes_prepare(const PushPair *pairs) {
    rounds.clear();
    polygons.clear();
    for (const PushPair *pair = pairs; pair < pairs + PUSH_COUNT; pair++) {
        b2CircleShape circle;
        circle.m_radius = float(pair->a.r);
        if (pair->a.count == 0)
            rounds.push_back({circle, polygon_of(pair->b), place_of(pair->a), place_of(pair->b)});
        else
            polygons.push_back(
                {polygon_of(pair->a), polygon_of(pair->b), place_of(pair->a), place_of(pair->b)});
    }
}

void box2d_pushes_run(double *depths) {
    b2Manifold manifold;
    for (const auto &pair : rounds) {
        b2CollidePolygonAndCircle(&manifold, &pair.b, pair.b_at, &pair.a, pair.a_at);
        *depths++ = depth_of(manifold, pair.b_at, pair.b, pair.a_at, pair.a);
    }
    for (const auto &pair : polygons) {
        b2CollidePolygons(&manifold, &pair.a, pair.a_at, &pair.b, pair.b_at);
        *depths++ = depth_of(manifold, pair.a_at, pair.a, pair.b_at, pair.b);
    }
}
