import "./Logo.css";

export function Logo() {
  return (
    <a className="logo" href="/" aria-label="Hunchwork home">
      <img src="/static/icon.svg" alt="" width={22} height={22} />
      Hunchwork
    </a>
  );
}
