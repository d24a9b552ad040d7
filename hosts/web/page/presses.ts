// Makes every button answer any finger, and only presses that were meant for it.

/** Within so many milliseconds and pixels, a second press is the rest of a double click. */
const DOUBLE = { time: 500, reach: 30 };

interface Place {
  clientX: number;
  clientY: number;
}

export function listenToPresses(screen: () => string): void {
  let last = { clientX: 0, clientY: 0, time: -Infinity, screen: "" };

  /** The rest of a double click was meant for the screen that its first half closed. */
  const accepts = ({ clientX, clientY }: Place, time: number): boolean => {
    const isNear = Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE.reach;
    if (isNear && time - last.time < DOUBLE.time && screen() !== last.screen) return false;
    last = { clientX, clientY, time, screen: screen() };
    return true;
  };

  const filterClick = (event: MouseEvent): void => {
    const isByPointer = event.detail > 0;
    if (!isByPointer || accepts(event, event.timeStamp)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", filterClick, { capture: true });

  // A browser sends no click for a finger while another is down.
  const clickOnLift = (event: TouchEvent): void => {
    const isScrolling = !event.cancelable;
    if (isScrolling) return;
    event.preventDefault();
    for (const touch of event.changedTouches) {
      const pressed = document.elementFromPoint(touch.clientX, touch.clientY)?.closest("button, label");
      const beganThere = pressed instanceof HTMLElement && pressed.contains(touch.target as Node);
      if (beganThere && accepts(touch, event.timeStamp)) pressed.click();
    }
  };
  addEventListener("touchend", clickOnLift, { passive: false });

  // A held Enter would press on through each screen's first button.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
}
