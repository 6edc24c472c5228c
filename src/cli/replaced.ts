// The launcher and the command are bundled apart, so they share this error by its code and not by a class.

const CODE = "PLAYFOLD_REPLACED";

export function replacedError(): Error {
  const message = "Playfold was upgraded or removed while it was running. Start it again";
  return Object.assign(new Error(message), { code: CODE });
}

export function isReplacedError(error: unknown): error is Error {
  return error instanceof Error && "code" in error && error.code === CODE;
}
