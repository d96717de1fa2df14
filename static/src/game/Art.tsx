import type { GameBox } from "../connection/protocol";
import { series } from "../ui/series";
import type { Item } from "./play";
import "./Art.css";

/** Each is drawn in a square of 24. */
const SHAPES = {
  gold: (
    <>
      <circle cx={12} cy={12} r={10} fill="#f6c338" stroke="#b9800a" strokeWidth={1.5} />
      <path d="m12 6 1.8 4.2L18 12l-4.2 1.8L12 18l-1.8-4.2L6 12l4.2-1.8z" fill="#fff3c2" />
    </>
  ),
  trap: (
    <>
      <path d="M15 7q1-4 5-3.5" fill="none" stroke="#b08a5a" strokeWidth={1.8} />
      <circle cx={20.5} cy={3.5} r={2.5} fill="#ff6a3d" />
      <circle cx={11} cy={14} r={8.5} fill="#343846" stroke="#9296a8" strokeWidth={1.2} />
      <path d="M6 13a5 5 0 0 1 4-4" fill="none" stroke="#c9cbd4" strokeWidth={1.6} />
    </>
  ),
  locked: (
    <>
      <path d="M7.5 11V7.5a4.5 4.5 0 0 1 9 0V11" fill="none" stroke="#8791a6" strokeWidth={2.8} />
      <rect x={4} y={10} width={16} height={12} rx={3} fill="#cfd7e6" stroke="#5d6780" />
      <path d="M12 14.5v3.5" stroke="#343846" strokeWidth={2.6} />
    </>
  ),
};

export function Token({ item, size = 20 }: { item: Item; size?: number }) {
  return (
    <svg className="game-art" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      {SHAPES[item]}
    </svg>
  );
}

export function Chest({ box, isOpen }: { box: GameBox; isOpen: boolean }) {
  const both = box.gold && box.trap ? 14 : 0;
  return (
    <svg className="game-art chest" viewBox="0 0 96 76" data-open={isOpen} aria-hidden="true">
      <ellipse cx={48} cy={71} rx={42} ry={4} fill="var(--pressed)" />
      {isOpen && (
        <path
          d="M14 40 9 14q0-5 6-5h66q6 0 6 5l-5 26z"
          fill="#57331a"
          stroke="#8d5a2b"
          strokeWidth={3}
        />
      )}
      {isOpen && (
        <g className="chest-contents">
          {box.gold && <g transform={`translate(${31 - both} 9) scale(1.4)`}>{SHAPES.gold}</g>}
          {box.trap && <g transform={`translate(${31 + both} 8) scale(1.4)`}>{SHAPES.trap}</g>}
        </g>
      )}
      <rect x={12} y={39} width={72} height={31} rx={4} fill="#a96a32" />
      <path d="M12 50h72M12 60h72" stroke="#8d5524" />
      <path d="M25 39v31M71 39v31" stroke="#63432a" strokeWidth={7} strokeLinecap="butt" />
      {!isOpen && (
        <>
          <path d="M12 39v-7q0-17 18-17h36q18 0 18 17v7z" fill="#c58445" />
          <path d="M25 16v23M71 16v23" stroke="#765133" strokeWidth={7} strokeLinecap="butt" />
        </>
      )}
      <path d="M12 40h72" stroke="#4f331d" strokeWidth={4} />
      {box.locked && (
        <g transform={isOpen ? "translate(42 46) rotate(20)" : "translate(32 26) scale(1.33)"}>
          {SHAPES.locked}
        </g>
      )}
      {isOpen && box.trap && (
        <circle className="chest-blast" cx={48} cy={32} r={44} fill="#ff6a3d" />
      )}
    </svg>
  );
}

interface FigureProps {
  personality: number;
  isAlive?: boolean;
  size?: number;
}

/** A hooded thief in its personality's colour, or its ghost. */
export function Figure({ personality, isAlive = true, size = 36 }: FigureProps) {
  return (
    <svg className="game-art" width={size} height={size} viewBox="0 0 40 40" aria-hidden="true">
      {isAlive ? (
        <>
          <path d="M5 38q1-9 6-12Q3 10 20 2q17 8 9 24 5 3 6 12z" fill={series(personality)} />
          <ellipse cx={20} cy={18} rx={8.5} ry={8} fill="#f7dcc0" />
          <rect x={11} y={13.5} width={18} height={6} rx={3} fill="#2b2d38" />
          <path d="M16.5 16.5h.1M23.5 16.5h.1" stroke="#fff" strokeWidth={3} />
          <path d="M17.5 22.3q2.5 1.5 5 0" fill="none" stroke="#8a5232" strokeWidth={1.2} />
        </>
      ) : (
        <g stroke="var(--text-muted)" strokeWidth={1.5}>
          <path
            d="M8 36V17a12 12 0 0 1 24 0v19l-4-3-4 3-4-3-4 3-4-3z"
            fill="var(--surface-raised)"
          />
          <path d="m13.5 15 4 4m0-4-4 4m9-4 4 4m0-4-4 4M18 25h4" />
        </g>
      )}
    </svg>
  );
}
