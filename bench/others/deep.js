/** Two branches that grow ever deeper, and take turns to give `count` small answers. */
export const deepBranches = (count) => `
(defrel (along items mark answer)
  (fresh (head tail)
    (== items (cons head tail))
    (conde [(== answer mark)] [(along tail mark answer)])))
(write (run ${count} (answer) (fresh (items) (conde [(along items 'a answer)] [(along items 'b answer)]))))
`;
