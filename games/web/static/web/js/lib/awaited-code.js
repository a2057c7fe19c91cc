// The address that a code was asked for. A phone may reload the page while its owner is reading the mail.

/** A code that was asked for one `purpose` is not awaited for another. */
export function awaitedCode(purpose) {
  const key = `code asked for ${purpose}`;
  return {
    /** Nothing once the code has expired. */
    get email() {
      const asked = JSON.parse(sessionStorage.getItem(key));
      return asked?.until > Date.now() ? asked.email : null;
    },
    remember: (email, seconds) => sessionStorage.setItem(key, JSON.stringify({ email, until: Date.now() + seconds * 1000 })),
    forget: () => sessionStorage.removeItem(key),
  };
}
