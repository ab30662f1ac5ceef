/* The digits of a packed mask. */
#ifndef MASK_PACK_H
#define MASK_PACK_H

#include "base/text.h"
#include "core/collide.h"

void mask_pack(const collide_mask *mask, Text *out);
/* Fills a blank mask of the right size. False if `data` holds a foreign character. */
bool mask_unpack(collide_mask *mask, const char *data);

#endif
