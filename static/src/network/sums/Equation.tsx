import { Fragment, type ReactNode } from "react";
import type { Chance, Equation as EquationData } from "../../connection/protocol";
import { ChanceNumber, ChanceSymbol, Numeral } from "./Chance";
import { Tex } from "./Tex";

interface EquationProps {
  equation: EquationData;
  onOpen: (key: string) => void;
}

/** One step: in symbols, then with the numbers, then the result. */
export function Equation({ equation, onOpen }: EquationProps) {
  const { left, products, divisor, sigma } = equation;
  const symbol = (chance: Chance) => <ChanceSymbol chance={chance} />;
  const number = (chance: Chance) => <ChanceNumber chance={chance} onOpen={onOpen} />;
  const terms = [...products.flat(), ...(divisor ? [divisor] : [])];
  const isExact = terms.every(({ figure }) => figure.is_exact);
  return (
    <div className="equation">
      {symbol(left)}
      {terms.length > 0 && !left.entry && (
        <Line isExact>
          <Over divisor={divisor && symbol(divisor)}>
            <Sum
              over={sigma?.indices}
              products={sigma ? [sigma.factors] : products}
              write={symbol}
            />
          </Over>
        </Line>
      )}
      <div className="equation-numbers">
        {terms.length > 0 && (
          <Line isExact={isExact}>
            <Over divisor={divisor && number(divisor)}>
              <Sum products={products} write={number} />
            </Over>
          </Line>
        )}
        {terms.length !== 1 && (
          <Line isExact={isExact && left.figure.is_exact}>
            <span className="equation-result">
              <Numeral figure={left.figure} />
            </span>
          </Line>
        )}
      </div>
    </div>
  );
}

function Line({ isExact, children }: { isExact: boolean; children: ReactNode }) {
  return (
    <div className="equation-line">
      <span role="math" aria-label={isExact ? "equals" : "is about"}>
        <Tex>{isExact ? "=" : "\\approx"}</Tex>
      </span>
      {children}
    </div>
  );
}

function Over({ divisor, children }: { divisor: ReactNode; children: ReactNode }) {
  if (!divisor) return <div>{children}</div>;
  return (
    <div className="equation-fraction">
      <div>{children}</div>
      <span className="visually-hidden">divided by</span>
      <div>{divisor}</div>
    </div>
  );
}

interface SumProps {
  products: Chance[][];
  write: (chance: Chance) => ReactNode;
  /** The letters under a sigma. */
  over?: string[];
}

/** Lines break between products if they can, and otherwise between factors. */
function Sum({ products, write, over }: SumProps) {
  return products.map((factors, row) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a product has only its place
    <Fragment key={row}>
      <span className={products.length > 1 ? "equation-piece" : undefined}>
        {factors.map((factor, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: and so has a factor
          <Fragment key={place}>
            <span className="equation-piece">
              {place === 0 && over && (
                <Sign name={`the sum over ${over.join(", ")} of`} tex={`\\sum_{${over}}`} />
              )}
              {place === 0 && row > 0 && <Sign name="plus" tex="+" />}
              {place > 0 && <Sign name="times" tex={"\\times"} />}
              {write(factor)}
            </span>{" "}
          </Fragment>
        ))}
      </span>{" "}
    </Fragment>
  ));
}

function Sign({ name, tex }: { name: string; tex: string }) {
  return (
    <span role="math" aria-label={name}>
      <Tex>{`${tex}\\,`}</Tex>
    </span>
  );
}
