// Rays on a level of 10,000 solid tiles. Each peer has its index built beforehand.
#include "peers.h"

extern "C" {
#include "race.h"
}

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <cmath>
#include <random>
#include <vector>

namespace {

constexpr int32_t SIDE = 250, TILE = 16, SOLID = 10000, RAYS = 4096;
std::vector<uint8_t> tiles(size_t{SIDE} * SIDE);
std::vector<collide_segment> rays;
std::vector<double> times(RAYS), our_times;
b2World world({0, 0});
cpSpace *spaces[2];

collide_level level() {
    return {tiles.data(), SIDE, SIDE, TILE};
}

// Short walls, across and down.
void build_level(std::mt19937 &dice) {
    for (int32_t solid = 0; solid < SOLID;) {
        size_t place = dice() % (tiles.size() - 6 * size_t{SIDE}), step = dice() % 2 ? 1 : SIDE;
        for (int i = 0; i < 6 && solid < SOLID; i++, place += step) {
            solid += !tiles[place];
            tiles[place] = 1;
        }
    }
    b2BodyDef still;
    b2Body *ground = world.CreateBody(&still);
    for (cpSpace *&space : spaces)
        space = cpSpaceNew();
    cpSpaceUseSpatialHash(spaces[1], 2 * TILE, 10 * SOLID);
    for (int32_t place = 0; place < SIDE * SIDE; place++) {
        if (!tiles[size_t(place)]) continue;
        int32_t x = place % SIDE * TILE, y = place / SIDE * TILE;
        b2PolygonShape box;
        box.SetAsBox(TILE / 2.0F, TILE / 2.0F, {float(x) + TILE / 2.0F, float(y) + TILE / 2.0F}, 0);
        ground->CreateFixture(&box, 0);
        for (cpSpace *space : spaces)
            cpSpaceAddShape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space),
                                                  cpBBNew(x, y, x + TILE, y + TILE), 0));
    }
}

// The peers have other rules for a ray that starts in a tile or only grazes one, so those are left
// out. So is one that starts on a line of the grid, where Chipmunk's hash can skip cells.
void aim_rays(std::mt19937 &dice, double length) {
    for (rays.clear(); rays.size() < RAYS;) {
        auto x = int32_t(dice() % (size_t{SIDE} * TILE)),
             y = int32_t(dice() % (size_t{SIDE} * TILE));
        double angle = double(dice() % 6283) / 1000;
        collide_segment ray = {x, y, x + int32_t(length * cos(angle)),
                               y + int32_t(length * sin(angle))};
        collide_ray_hit hit = {0.5, 1, 1};
        collide_raycast(ray, {}, level(), &hit);
        bool at_corner = fabs(remainder(hit.x, TILE)) + fabs(remainder(hit.y, TILE)) < 0.05;
        if (hit.t > 0 && hit.t < 1 && !at_corner && x % TILE != 0 && y % TILE != 0)
            rays.push_back(ray);
    }
}

uint32_t ours(int /*setting*/) {
    collide_ray_hit hit;
    for (size_t i = 0; i < RAYS; i++)
        times[i] = collide_raycast(rays[i], {}, level(), &hit) ? hit.t : 2;
    return 0;
}

class Nearest : public b2RayCastCallback {
    double t = 2;

  public:
    [[nodiscard]] double time() const {
        return t;
    }
    float ReportFixture(b2Fixture * /*fixture*/, const b2Vec2 & /*point*/,
                        const b2Vec2 & /*normal*/, float fraction) override {
        t = fraction;
        return fraction;
    }
};

uint32_t box2d(int /*setting*/) {
    for (size_t i = 0; i < RAYS; i++) {
        Nearest nearest;
        world.RayCast(&nearest, {float(rays[i].x1), float(rays[i].y1)},
                      {float(rays[i].x2), float(rays[i].y2)});
        times[i] = nearest.time();
    }
    return 0;
}

uint32_t chipmunk(int setting) {
    cpSegmentQueryInfo hit;
    for (size_t i = 0; i < RAYS; i++) {
        bool found =
            cpSpaceSegmentQueryFirst(spaces[setting], cpv(rays[i].x1, rays[i].y1),
                                     cpv(rays[i].x2, rays[i].y2), 0, CP_SHAPE_FILTER_ALL, &hit);
        times[i] = found ? hit.alpha : 2;
    }
    return 0;
}

uint32_t disagreements(uint32_t /*result*/) {
    uint32_t count = 0;
    for (size_t i = 0; i < RAYS; i++)
        count += fabs(times[i] - our_times[i]) > 1e-3;
    return count;
}

} // namespace

void race_rays() {
    std::mt19937 dice(30); // NOLINT(cert-msc*): every run has the same level
    build_level(dice);
    for (int32_t length : {180, 2000}) {
        aim_rays(dice, length);
        ours(0);
        our_times = times;
        Runner runners[] = {{"ours", ours, 0, disagreements},
                            {"box2d", box2d, 0, disagreements},
                            at_its_best({"chipmunk", chipmunk, 0, disagreements}, 2)};
        race(runners, 3, 0, length, RAYS);
    }
}
