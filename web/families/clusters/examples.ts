import { type Showcase, stored } from "../../gallery/example.ts";
import customers from "./examples/customers.json" with { type: "json" };

export const showcase: Showcase = {
  shelves: {
    rewards: [stored("customers", customers)],
  },
  controls: { customers: "k" },
};
