/* Which part of the world the stage shows, and where. */
#ifndef VIEW_H
#define VIEW_H

#include "explain/mode.h"

typedef struct {
    double width, height; /* the stage, in CSS pixels */
    double ratio;         /* device pixels per CSS pixel */
    Area world;           /* all of this is in view, from the top left */
    Area centred;         /* what the last fit put in the middle, if it left the usual view */
    bool moved;           /* the user has zoomed or panned since the last fit */
    bool given;           /* a link or a lesson chose it, and the user has not moved it since */
    double ruler_spacing; /* the least between two numbers on a ruler; 0 for the usual */
    bool bare;            /* it has no panel just now */
    bool slow;            /* to draw, as whoever shows it has found */
    bool draft; /* it is slow and in a drag or a game, so it gets a quarter of the pixels of a fine
                   screen */
    bool unanswered; /* other answers are drawn in place of the mode's own */
} View;

/* The stage is the world inside its rulers, and for some modes a panel beside or below it. */
Viewport view_viewport(const View *view, const Mode *mode);
Area view_panel(const View *view, const Mode *mode);

/* Shows the mode's usual part of the world, unless the scene would be tiny or out of it. */
void view_fit(View *view, const Scene *scene);
void view_centre_on(View *view, const Mode *mode, Area bounds); /* with a margin */
void view_look(View *view, const Mode *mode, Area world);
/* Pans no farther than it must. That does not count as the user's own move. */
void view_keep_in_sight(View *view, const Mode *mode, Area area);
/* Fits the view again if an edit has changed the size of the world, or taken A out of sight. */
void view_follow_edit(View *view, const Scene *before, const Scene *after);
bool view_is_narrow(const View *view); /* a panel would go below the world */
void view_resize(View *view, const Mode *mode, double width, double height);
void view_zoom(View *view, const Mode *mode, double factor, Spot about);
void view_pan(View *view, const Mode *mode, double css_dx, double css_dy);

/* The distance between grid lines, in world units. Snapping uses it too. */
int32_t grid_pitch(const Scene *scene, double scale);
/* The least of 1, 2, 5, 10, 20, 50 ... that is at least `length`. */
int32_t round_length(double length);

#endif
