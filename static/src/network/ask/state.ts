import { create } from "zustand";

/** The question being typed, and the open sections. They outlast a visit to another tab. */
export const useAsk = create(() => ({
  text: "",
  withEvidence: false,
  isLeadsOpen: true,
  isLikeliestOpen: false,
}));
