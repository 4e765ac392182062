/* Preloaded to give Xvfb, which has only a mouse, two fingers: buttons 8 and 9 reach GTK as
 * touches, and the pointer's movements as those of the second. */
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>

enum {
  FIRST_FINGER = 8,
  SECOND_FINGER = 9,
};

static int last_down;

static int make_touch(XIDeviceEvent *event) {
  if (event->evtype == XI_Motion && last_down != 0) {
    event->detail = SECOND_FINGER;
    return last_down == SECOND_FINGER ? XI_TouchUpdate : XI_RawMotion; /* which GTK ignores */
  }
  if ((event->evtype != XI_ButtonPress && event->evtype != XI_ButtonRelease) ||
      event->detail < FIRST_FINGER)
    return event->evtype;
  last_down = event->evtype == XI_ButtonPress ? event->detail : 0;
  event->flags = event->detail == FIRST_FINGER ? XITouchEmulatingPointer : 0;
  return last_down != 0 ? XI_TouchBegin : XI_TouchEnd;
}

// NOLINTNEXTLINE(readability-*): the names are Xlib's
Bool XGetEventData(Display *display, XGenericEventCookie *cookie) {
  const union {
    void *symbol;
    Bool (*call)(Display *, XGenericEventCookie *);
  } real = {dlsym(RTLD_NEXT, "XGetEventData")};
  if (real.call == NULL || !real.call(display, cookie))
    return False;
  XIDeviceEvent *event = cookie->data;
  cookie->evtype = event->evtype = make_touch(event);
  return True;
}
