/* One open page: the scene, and all that surrounds it. Text commands go in; a picture and JSON
 * come out. The files of commands/ list the commands. A session must not be moved while it is open.
 */
#ifndef SESSION_H
#define SESSION_H

#include "state.h"

void session_open(Session *session, const Schema *const *modes);
void session_close(Session *session);
/* True if `canvas` and `json` are new. */
bool session_command(Session *session, const char *command);

#endif
