import { useEffect, useState } from "preact/hooks";

/** A shorter wait needs no word of explanation. */
export const MILLISECONDS_BEFORE_SLOW = 300;

export function useIsSlow(isWaiting: boolean): boolean {
  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    setHasWaited(false);
    const timer = isWaiting
      ? setTimeout(() => setHasWaited(true), MILLISECONDS_BEFORE_SLOW)
      : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && hasWaited;
}
