export * from "scalarscope";
