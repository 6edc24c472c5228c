// The ways to get a link to somebody: copying, sharing, and a QR code.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";

/** In modules, as the standard asks. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(127\.[\d.]+|localhost|\[::1\])$/;
/** The user has closed the device's list of ways to share, or has clicked again while it is open. */
const HARMLESS_IN_SHARING = ["AbortError", "InvalidStateError"];

/** Then no other device can open a link to this page. */
export const isOnLoopback = (): boolean => LOOPBACK.test(location.hostname);

/** A scanner wants dark on light, in either theme. */
export function QrCode({ link }: { readonly link: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: QUIET_ZONE }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** Only a secure context has `navigator.clipboard`. False if the text is merely selected. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** `title` goes with the link when that is shared. */
export function LinkField(props: { readonly link: string; readonly title: string }): JSX.Element {
  const { link, title } = props;
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState("");
  const copy = async (): Promise<void> => {
    const isCopied = await copyFrom(field.current as HTMLInputElement);
    setNews(isCopied ? "Copied." : "The link is selected. Copy it from there.");
  };
  const share = (): Promise<void> =>
    navigator.share({ title, url: link }).catch(async ({ name }: DOMException) => {
      if (!HARMLESS_IN_SHARING.includes(name)) await copy();
    });
  return (
    <>
      <input
        ref={field}
        aria-label="The link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <button type="button" onClick={copy}>
          Copy
        </button>
        {"share" in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
        <span class="muted" role="status">
          {news}
        </span>
      </div>
    </>
  );
}
