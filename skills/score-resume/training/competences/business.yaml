# Model-written. The README beside this folder has the format.
- asks: ["accounts payable", "processing vendor invoices", "full-cycle AP", "paying suppliers"]
  titles: ["Accounts Payable Clerk", "AP Specialist", "Bookkeeper", "Purchase Ledger Clerk"]
  lines:
    - "Three-way matched bills to POs and receivers"
    - "Cut the weekly check run and ACH batch"
    - "Made sure everyone we owed got their money on time"
    - "Coded and vouchered 900 bills a month"
    - "Caught duplicate charges and captured early-settlement discounts"
    - "Kept the purchase ledger for a builders' merchant"
    - "Released subcontractor checks once lien waivers arrived"
    - "Processed vendor invoices for six restaurants"
    - "Handled AP for a school district"
    - "Paid 300 suppliers and reconciled their statements"
- asks: ["accounts receivable", "applying customer payments", "managing AR and aging", "cash application"]
  titles: ["Accounts Receivable Clerk", "AR Specialist", "Cash Application Specialist", "Bookkeeper"]
  lines:
    - "Posted lockbox checks and wires against open invoices"
    - "Tracked who owed us what and sent monthly statements"
    - "Brought DSO from 54 days to 38"
    - "Researched short pays and cleared unidentified remittances"
    - "Kept the sales ledger for 700 trade buyers"
    - "Matched incoming money to the right bills each morning"
    - "Issued credit memos and watched balances past 60 days"
    - "Managed receivables for a staffing firm"
    - "Applied $2M in payments weekly"
    - "Reviewed the AR aging with the controller"
- asks: ["billing", "preparing customer invoices", "invoicing clients", "generating and issuing bills"]
  titles: ["Billing Specialist", "Billing Clerk", "Invoicing Coordinator", "Legal Biller"]
  lines:
    - "Turned finished work orders into charges and mailed them out"
    - "Sent 4,000 monthly water statements"
    - "Prepared AIA pay applications for each job"
    - "Edited attorneys' prebills and submitted finals in LEDES"
    - "Rated freight loads and sent shippers the amount due"
    - "Totaled time and materials and wrote up what homeowners owed"
    - "Ran recurring subscription charges with prorations"
    - "Invoiced 150 clients monthly"
    - "Handled billing for a landscaping company"
    - "Issued and corrected tuition bills"
- asks: ["collections", "collecting past-due accounts", "debt recovery", "following up on delinquent payments"]
  titles: ["Collections Specialist", "Debt Collector", "Credit Controller", "Recovery Agent"]
  lines:
    - "Called people who were behind and set up installment plans"
    - "Chased late payers and brought in $90K a month"
    - "Worked the 60-to-90-day bucket on auto loans"
    - "Sent dunning letters and secured promises to pay"
    - "Skip traced borrowers within FDCPA limits"
    - "Got tenants caught up on back rent"
    - "Negotiated settlements on charged-off cards"
    - "Collected overdue medical balances"
    - "Cut delinquency from 9% to 4%"
    - "Recovered $1.1M in bad debt"
- asks: ["preparing payroll", "payroll processing", "knowledge of payroll procedures", "running a multi-state payroll"]
  titles: ["Payroll Clerk", "Payroll Specialist", "Full Charge Bookkeeper", "Payroll Manager"]
  lines:
    - "Got 240 employees paid every other Friday"
    - "Audited timecards and keyed garnishments and deductions"
    - "Figured gross-to-net and sent the direct deposit file"
    - "Cut weekly paychecks for the field crews"
    - "Filed 941s and issued W-2s"
    - "Calculated overtime, shift differentials and final wages"
    - "Did the wages for 60 staff, including PAYE and pensions"
    - "Processed biweekly payroll in 14 states"
    - "Submitted certified payroll on public jobs"
    - "Ran payroll for 35 small clients"
- asks: ["bookkeeping", "full-charge bookkeeping", "maintaining financial records", "keeping company books"]
  titles: ["Bookkeeper", "Full Charge Bookkeeper", "Accounting Clerk", "Accounting Technician"]
  lines:
    - "Recorded every sale and expense for the family farm"
    - "Categorized transactions in QuickBooks for 20 small businesses"
    - "Handled payables, receivables and bank recs through trial balance"
    - "Tracked money in and out and handed the CPA clean year-end figures"
    - "Posted daily receipts and disbursements to the ledger"
    - "Was the one-person accounting office for a dental practice"
    - "Caught up two years of shoebox receipts in Xero"
    - "Kept the books for a church"
    - "Did bookkeeping for three restaurants"
    - "Maintained financial records for an HOA"
- asks: ["general ledger accounting", "preparing journal entries", "maintaining the general ledger", "posting accruals and adjustments"]
  titles: ["Staff Accountant", "General Ledger Accountant", "Senior Accountant"]
  lines:
    - "Booked prepaids, deferrals and reclasses each period"
    - "Owned the chart of accounts and trial balance"
    - "Recorded 80 JEs a month with support"
    - "Corrected miscoded debits and credits across cost centers"
    - "Set up recurring and reversing items in the GL"
    - "Accrued unbilled expenses and amortized insurance"
    - "Tied subledgers to the GL and booked true-ups"
    - "Prepared journal entries for four entities"
    - "Maintained the general ledger for a hotel"
    - "Posted year-end adjustments from the auditors"
- asks: ["account reconciliation", "reconciling bank statements", "balance sheet reconciliations", "researching and resolving account discrepancies"]
  titles: ["Reconciliation Specialist", "Staff Accountant", "Bookkeeper"]
  lines:
    - "Tied the books to the bank to the penny each month"
    - "Cleared outstanding checks and deposits in transit"
    - "Matched card processor payouts against recorded sales"
    - "Hunted down why the subledger and GL disagreed"
    - "Completed 45 recs monthly in BlackLine"
    - "Worked cash and position breaks against the custodian"
    - "Cleaned out three years of unmatched suspense items"
    - "Reconciled 12 operating accounts"
    - "Performed three-way trust reconciliations"
    - "Resolved discrepancies between vendor statements and our ledger"
- asks: ["month-end close", "closing the books", "monthly and year-end closing", "managing the financial close process"]
  titles: ["Senior Accountant", "Controller", "Accounting Manager", "Staff Accountant"]
  lines:
    - "Wrapped up each period by business day four"
    - "Owned the checklist of cutoffs, accruals and sign-offs before locking the ledger"
    - "Finalized the numbers every quarter for corporate"
    - "Shortened period lock from ten days to five"
    - "Booked last entries, ran flux and submitted the trial balance by WD3"
    - "Shut the subledgers and rolled balances into the new fiscal period"
    - "Got December's ledger final and ready for the auditors"
    - "Led month-end close for three subsidiaries"
    - "Closed the books for 15 clients"
    - "Handled year-end closing entries"
- asks: ["preparing financial statements", "financial reporting", "producing balance sheets and income statements", "external financial reporting"]
  titles: ["Financial Reporting Manager", "Controller", "Senior Accountant", "SEC Reporting Analyst"]
  lines:
    - "Drafted the 10-K and 10-Qs with footnotes"
    - "Put together the monthly P&L and cash flow for owners"
    - "Compiled the city's ACFR"
    - "Issued statutory accounts for six UK companies"
    - "Turned trial balances into full sets with disclosures"
    - "Delivered quarterly management accounts to the lender"
    - "Wrote MD&A and tagged filings in XBRL"
    - "Prepared financial statements for 30 clients"
    - "Produced consolidated balance sheets monthly"
    - "Owned financial reporting to the board"
- asks: ["knowledge of GAAP", "applying accounting standards", "technical accounting", "GAAP or IFRS principles"]
  titles: ["Technical Accounting Manager", "Controller", "External Auditor", "Financial Reporting Manager"]
  lines:
    - "Implemented ASC 842 for 300 leases"
    - "Wrote position memos on stock compensation and goodwill impairment"
    - "Researched the FASB codification for unusual transactions"
    - "Determined proper treatment of a convertible note"
    - "Adopted GASB 87 for the county"
    - "Assessed new ASUs and briefed the audit committee"
    - "Concluded on purchase price allocation under ASC 805"
    - "Converted statements from IFRS to US GAAP"
    - "Kept the books in accordance with GAAP"
    - "Advised clients on new accounting standards"
- asks: ["budgeting and forecasting", "financial planning and analysis", "preparing financial forecasts", "building annual budgets"]
  titles: ["FP&A Analyst", "Budget Analyst", "Finance Manager", "Financial Analyst"]
  lines:
    - "Projected revenue and expenses 18 months out"
    - "Gathered department requests into next year's operating plan"
    - "Refreshed the rolling outlook each quarter"
    - "Ran the AOP cycle for a $200M division"
    - "Estimated where we would land at year end, within 2%"
    - "Worked out what each school could spend in the coming year"
    - "Produced 3+9 and 6+6 updates for the CFO"
    - "Built the annual budget for 22 cost centers"
    - "Forecast headcount costs monthly"
    - "Led FP&A for a software unit"
- asks: ["variance analysis", "budget-to-actual analysis", "explaining financial variances", "analyzing results against plan"]
  titles: ["Financial Analyst", "Budget Analyst", "Management Accountant"]
  lines:
    - "Told managers why they were over or under each month"
    - "Built price, volume and mix bridges"
    - "Wrote flux commentary on swings above $25K"
    - "Traced a margin miss to freight and overtime"
    - "Walked the CFO from forecast to reported EBITDA by driver"
    - "Compared spending with appropriations and found reasons for the gaps"
    - "Broke down the quarter's shortfall versus target by product"
    - "Prepared monthly variance reports"
    - "Reviewed budget versus actuals with department heads"
    - "Analyzed labor and material variances"
- asks: ["financial modeling", "building financial models", "valuation and scenario analysis", "discounted cash flow analysis"]
  titles: ["Investment Banking Analyst", "Financial Analyst", "Valuation Analyst", "Private Equity Associate"]
  lines:
    - "Linked three statements in Excel with driver-based assumptions"
    - "Ran DCFs and trading comps on 20 targets"
    - "Put together LBO cases with debt schedules and sensitivities"
    - "Worked out IRR and payback for a new plant"
    - "Made pro formas for apartment deals with equity waterfalls"
    - "Showed founders their runway under best and worst cases"
    - "Estimated what private companies were worth from projected earnings"
    - "Built the financial model for a Series B"
    - "Modeled accretion and dilution for a merger"
    - "Performed valuations of medical practices"
- asks: ["tax preparation", "preparing income tax returns", "individual and corporate tax", "tax compliance"]
  titles: ["Tax Preparer", "Tax Accountant", "Enrolled Agent", "Tax Manager"]
  lines:
    - "Completed 400 1040s a season"
    - "Filed 1120S and 1065 forms with K-1s"
    - "Found deductions and credits for families at a VITA site"
    - "Figured quarterly estimates and extensions for the self-employed"
    - "Answered IRS notices and amended prior years"
    - "Computed book-to-return differences and state apportionment"
    - "Did self assessments for sole traders with HMRC"
    - "Prepared corporate tax returns"
    - "Handled tax compliance for 12 entities"
    - "Did people's taxes at a storefront office"
- asks: ["sales and use tax", "filing sales tax returns", "indirect tax compliance", "VAT reporting"]
  titles: ["Sales Tax Analyst", "Indirect Tax Accountant", "VAT Specialist"]
  lines:
    - "Remitted what we collected at the register to 31 states"
    - "Tracked economic nexus and registered in new jurisdictions"
    - "Kept resale and exemption certificates current"
    - "Submitted quarterly GST and HST to the CRA"
    - "Maintained Avalara rates and product taxability codes"
    - "Self-assessed amounts due on untaxed out-of-state purchases"
    - "Lodged the BAS with GST figures each quarter"
    - "Filed 80 sales tax returns monthly"
    - "Prepared VAT returns for five countries"
    - "Defended a state use tax audit"
- asks: ["financial auditing", "external audit", "conducting financial statement audits", "public accounting audit experience"]
  titles: ["Audit Associate", "External Auditor", "Audit Senior", "Assurance Manager"]
  lines:
    - "Vouched samples, sent confirmations and observed inventory counts"
    - "Led fieldwork on 14 assurance engagements a year"
    - "Set materiality and designed substantive tests"
    - "Checked whether clients' books were fairly stated"
    - "Spent four busy seasons at KPMG testing revenue and reserves"
    - "Reviewed workpapers and drafted opinions for the partner"
    - "Searched for unrecorded liabilities at manufacturing clients"
    - "Audited banks and credit unions"
    - "Performed single audits of school districts"
    - "Planned year-end audits under PCAOB standards"
- asks: ["internal controls", "internal audit", "SOX compliance testing", "evaluating control effectiveness"]
  titles: ["Internal Auditor", "SOX Analyst", "Internal Controls Manager"]
  lines:
    - "Did walkthroughs of purchasing and flagged design gaps"
    - "Separated who approves, pays and records money"
    - "Maintained risk matrices and narratives for section 404"
    - "Sampled approvals to see whether sign-off rules were followed"
    - "Rated deficiencies and tracked remediation under COSO"
    - "Made surprise branch visits to check cash safeguards"
    - "Reported to the board on weaknesses in payroll checks and balances"
    - "Tested 120 key SOX controls"
    - "Performed internal audits of six plants"
    - "Strengthened controls over wire transfers"
- asks: ["cost accounting", "product costing", "standard costs and inventory valuation", "job costing"]
  titles: ["Cost Accountant", "Plant Controller", "Cost Analyst", "Project Accountant"]
  lines:
    - "Worked out what each part really takes to make in dollars"
    - "Set labor and overhead rates annually"
    - "Rolled up BOMs and routings to update unit values"
    - "Analyzed purchase price and usage variances"
    - "Charged hours and materials to each build and reported margin"
    - "Valued WIP and finished goods every month"
    - "Allocated factory burden by activity drivers"
    - "Maintained standard costs for 3,000 items"
    - "Ran job costing for a contractor"
    - "Costed new products before launch"
- asks: ["fixed asset accounting", "maintaining depreciation schedules", "tracking capital assets", "capitalization and disposals"]
  titles: ["Fixed Asset Accountant", "Property Accountant", "Capital Accountant"]
  lines:
    - "Kept the PP&E register and monthly roll-forward"
    - "Moved finished CIP projects into service"
    - "Assigned useful lives to new trucks and machines"
    - "Booked gains and losses on retired equipment"
    - "Decided which purchases to expense and which to write off over years"
    - "Tagged equipment and agreed it to the subledger"
    - "Calculated MACRS and straight-line write-downs"
    - "Ran depreciation on 6,000 items"
    - "Accounted for $80M in fixed assets"
    - "Recorded capital additions and disposals"
- asks: ["cash flow management", "treasury operations", "cash forecasting", "managing liquidity"]
  titles: ["Treasury Analyst", "Treasurer", "Cash Manager", "Chief Financial Officer"]
  lines:
    - "Set the daily bank position and swept surplus overnight"
    - "Kept a 13-week outlook of receipts and disbursements"
    - "Drew and repaid the revolver as needs shifted"
    - "Timed bills so there was always enough for payday"
    - "Funded subsidiaries by wire and hedged currency exposure"
    - "Invested idle balances in commercial paper"
    - "Freed $3M in working capital during a crunch"
    - "Forecast weekly cash for a hospital"
    - "Ran treasury across 40 bank accounts"
    - "Managed liquidity and debt covenants"
- asks: ["revenue recognition", "revenue accounting", "applying ASC 606", "managing deferred revenue"]
  titles: ["Revenue Accountant", "Revenue Manager, Accounting", "Revenue Controller"]
  lines:
    - "Read contracts to identify performance obligations"
    - "Allocated transaction price by standalone selling price"
    - "Decided when sales could be counted as earned"
    - "Spread prepaid subscriptions over their terms"
    - "Booked income on percentage of completion"
    - "Kept the unearned fees waterfall and contract asset schedules"
    - "Implemented IFRS 15 for bundled phone plans"
    - "Recognized revenue on software deals"
    - "Led ASC 606 adoption"
    - "Reconciled deferred revenue monthly"
- asks: ["fund accounting", "governmental or nonprofit accounting", "grant accounting", "tracking restricted funds"]
  titles: ["Grant Accountant", "Governmental Accountant", "Nonprofit Controller"]
  lines:
    - "Kept donor-designated gifts separate and released them as spent"
    - "Booked encumbrances against appropriations under GASB"
    - "Prepared the SEFA and federal drawdowns"
    - "Charged allowable costs to 40 awards under Uniform Guidance"
    - "Kept modified accrual books for the township"
    - "Split expenses among program, admin and development for the 990"
    - "Filed SF-425s and closed out sponsored projects"
    - "Accounted for 25 restricted funds"
    - "Handled grant accounting at a university"
    - "Maintained the city's general and enterprise funds"
- asks: ["processing expense reports", "travel and expense administration", "reviewing employee reimbursements", "corporate card reconciliation"]
  titles: ["Travel and Expense Specialist", "Accounts Payable Clerk", "Executive Assistant"]
  lines:
    - "Checked receipts against policy before paying staff back"
    - "Submitted the partners' trip costs in Concur"
    - "Audited mileage and per diem claims"
    - "Matched P-card charges to receipts every month"
    - "Chased salespeople for missing hotel folios"
    - "Coded the CEO's Amex statement line by line"
    - "Approved out-of-pocket claims for 400 field staff"
    - "Processed 250 expense reports monthly"
    - "Administered the corporate card program"
    - "Issued employee reimbursements weekly"
- asks: ["consolidations", "multi-entity accounting", "intercompany accounting", "consolidating subsidiaries"]
  titles: ["Consolidations Accountant", "Group Accountant", "Corporate Controller"]
  lines:
    - "Rolled 14 companies into one set of group numbers"
    - "Booked eliminations and minority interest"
    - "Translated foreign units' results and calculated CTA"
    - "Balanced due-to and due-from among sister LLCs"
    - "Loaded affiliates' trial balances into HFM for the parent's results"
    - "Netted cross-charges between the US and German businesses"
    - "Combined the books of nine dealerships for the holding company"
    - "Prepared monthly consolidations in three currencies"
    - "Reconciled intercompany balances across the group"
    - "Kept books for 22 related entities"
- asks: ["teller transactions", "processing deposits and withdrawals", "bank teller experience", "handling routine banking transactions"]
  titles: ["Bank Teller", "Head Teller", "Member Service Representative", "Universal Banker"]
  lines:
    - "Cashed checks and took loan payments at the window"
    - "Worked the drive-up lane at a credit union"
    - "Issued cashier's checks and money orders"
    - "Verified endorsements and placed Reg CC holds"
    - "Helped members put money in and take it out"
    - "Ran merchant bags, night drop and change orders at the branch"
    - "Redeemed savings bonds and moved funds between accounts at the counter"
    - "Processed 150 deposits and withdrawals daily"
    - "Teller at a community bank"
    - "Handled counter transactions at a building society"
- asks: ["opening bank accounts", "retail banking", "knowledge of consumer banking products", "personal banking services"]
  titles: ["Personal Banker", "Relationship Banker", "New Accounts Representative", "Bank Branch Manager"]
  lines:
    - "Set people up with checking, savings and debit cards"
    - "Explained CDs, IRAs and money markets at the platform desk"
    - "Signed up 40 new credit union members a month"
    - "Reviewed customers' finances at the branch and suggested overdraft lines"
    - "Took signature cards and ran ChexSystems"
    - "Helped newcomers get their first checking and credit card"
    - "Ran a Wells Fargo branch with $60M in deposits"
    - "Opened consumer and business accounts"
    - "Eight years in retail banking"
    - "Matched clients to the right banking products"
- asks: ["loan processing", "processing mortgage applications", "assembling loan files", "collecting and verifying borrower documents"]
  titles: ["Loan Processor", "Mortgage Processor", "Loan Documentation Specialist"]
  lines:
    - "Ordered appraisals, title and flood certs"
    - "Chased pay stubs and bank statements from homebuyers"
    - "Cleared underwriting conditions to get to clear-to-close"
    - "Carried a pipeline of 45 FHA and VA purchases"
    - "Sent initial disclosures and completed VOEs"
    - "Got refinance paperwork complete and ready for the underwriter"
    - "Stacked auto finance packages and checked stips before funding"
    - "Processed 30 mortgages a month"
    - "Prepared SBA loan files"
    - "Verified borrower income and assets"
- asks: ["loan origination", "originating mortgages", "consumer or commercial lending", "developing lending business"]
  titles: ["Loan Officer", "Mortgage Banker", "Commercial Lender", "Mortgage Broker"]
  lines:
    - "Prequalified homebuyers, took 1003s and locked rates"
    - "Funded $28M in purchases and refinances last year"
    - "Structured lines of credit for local manufacturers"
    - "Helped families choose between FHA and conventional financing"
    - "Won realtor referrals that brought 12 borrowers a month"
    - "Financed equipment and land for area farmers"
    - "Wrote auto notes and HELOCs at a credit union"
    - "Originated 110 mortgages annually"
    - "Grew a commercial loan book to $70M"
    - "Led small business lending for the branch"
- asks: ["credit analysis", "assessing creditworthiness", "loan underwriting", "evaluating credit risk"]
  titles: ["Credit Analyst", "Mortgage Underwriter", "Credit Manager", "Commercial Underwriter, Banking"]
  lines:
    - "Spread borrowers' financials and calculated debt service coverage"
    - "Decided whether applicants could afford to repay"
    - "Approved or declined mortgages on DTI, LTV and reserves"
    - "Set trade limits from D&B reports and references"
    - "Graded obligors and wrote memos for committee"
    - "Weighed collateral and guarantor strength on $5M requests"
    - "Rated bond issuers on likelihood of default"
    - "Underwrote 60 home loans monthly"
    - "Analyzed credit for middle-market companies"
    - "Assessed creditworthiness of new dealers"
- asks: ["loan servicing", "servicing mortgage accounts", "loan operations", "administering loans after closing"]
  titles: ["Loan Servicing Specialist", "Loan Operations Specialist", "Escrow Analyst", "Loan Administrator"]
  lines:
    - "Quoted payoffs and released liens"
    - "Ran annual escrow analyses and paid borrowers' taxes and insurance"
    - "Boarded newly funded notes onto the core system"
    - "Posted principal and interest and reset adjustable rates"
    - "Set up forbearance and modifications for struggling homeowners"
    - "Processed construction draws and participation remittances"
    - "Tracked collateral insurance and UCC continuations on booked credits"
    - "Serviced 4,000 mortgages for investors"
    - "Worked in loan operations at a regional bank"
    - "Maintained student loan accounts in repayment"
- asks: ["anti-money laundering", "BSA/AML compliance", "know-your-customer reviews", "monitoring suspicious transactions"]
  titles: ["AML Analyst", "BSA Officer", "KYC Analyst", "Financial Crimes Investigator"]
  lines:
    - "Filed SARs and CTRs with FinCEN"
    - "Cleared alerts for structuring and funnel activity"
    - "Screened wires against OFAC lists"
    - "Identified beneficial owners and source of wealth"
    - "Did enhanced due diligence on politically exposed persons"
    - "Traced dirty funds through shell companies"
    - "Refreshed CDD files for high-risk correspondent banks"
    - "Ran the BSA program at a casino"
    - "Completed 20 KYC reviews weekly"
    - "Investigated possible money laundering"
- asks: ["fraud detection", "investigating fraud", "fraud prevention", "identifying fraudulent activity"]
  titles: ["Fraud Analyst", "Fraud Investigator", "SIU Investigator", "Forensic Accountant"]
  lines:
    - "Spotted account takeovers and froze cards"
    - "Uncovered a staged-accident ring"
    - "Stopped $400K in counterfeit and kited checks"
    - "Reviewed flagged web orders for stolen payment details"
    - "Exposed a bookkeeper's embezzlement through fake vendors"
    - "Tuned rules to catch synthetic identities"
    - "Caught providers billing for visits that never happened"
    - "Investigated debit card fraud"
    - "Cut fraud losses by 35%"
    - "Detected fraudulent benefit claims"
- asks: ["financial advising", "wealth management", "personal financial planning", "advising clients on investments and retirement"]
  titles: ["Financial Advisor", "Wealth Manager", "Financial Planner", "Paraplanner"]
  lines:
    - "Helped couples work out when they could afford to stop working"
    - "Looked after $85M for 140 households"
    - "Recommended allocations to suit each family's goals and risk tolerance"
    - "Guided 401(k) rollovers and Roth conversions"
    - "Mapped out college savings, insurance and estate needs"
    - "Held annual portfolio reviews with high-net-worth families"
    - "Showed teachers how much to save and where to put it"
    - "Wrote 60 financial plans a year"
    - "Advised clients on retirement income"
    - "Built a wealth management practice"
- asks: ["investment analysis", "portfolio management", "securities research", "evaluating investment opportunities"]
  titles: ["Investment Analyst", "Portfolio Manager", "Equity Research Analyst", "Chief Investment Officer"]
  lines:
    - "Covered 18 retail stocks with buy and sell ratings"
    - "Ran a $600M bond fund against its benchmark"
    - "Picked and monitored outside managers for an endowment"
    - "Pitched long and short ideas to the PM"
    - "Set asset allocation and rebalanced quarterly"
    - "Screened 300 startups and recommended six to back"
    - "Measured attribution and tracking error for pension holdings"
    - "Managed equity portfolios for institutions"
    - "Researched municipal securities for traders"
    - "Analyzed private credit investments"
- asks: ["securities operations", "trade settlement", "brokerage back-office operations", "trade processing and support"]
  titles: ["Settlements Analyst", "Trade Support Analyst", "Brokerage Operations Associate", "Middle Office Analyst"]
  lines:
    - "Cleared fails through DTC and Euroclear"
    - "Matched confirms with counterparties by T+1"
    - "Booked dividends, splits and tender offers to client holdings"
    - "Moved customer assets between firms by ACATS"
    - "Fixed booking breaks for the swaps desk"
    - "Made sure shares and money changed hands on the due date"
    - "Issued margin calls and moved collateral daily"
    - "Settled 2,000 equity trades a day"
    - "Worked in brokerage operations"
    - "Supported fixed income trade processing"
- asks: ["mergers and acquisitions", "M&A due diligence", "corporate development", "executing transactions and deals"]
  titles: ["M&A Analyst", "Corporate Development Manager", "Investment Banker", "Transaction Advisory Associate"]
  lines:
    - "Bought seven dental practices, from LOI to close"
    - "Ran the sell-side auction for a $240M packaging company"
    - "Wrote CIMs and managed the data room"
    - "Performed quality of earnings reviews for private equity buyers"
    - "Sourced bolt-on targets and negotiated purchase agreements"
    - "Carved out and divested the chemicals unit"
    - "Vetted a competitor's books before we took it over"
    - "Closed five acquisitions in three years"
    - "Led due diligence on a bank merger"
    - "Advised founders on M&A"
- asks: ["claims handling", "adjusting insurance claims", "investigating and settling claims", "claims processing"]
  titles: ["Claims Adjuster", "Claims Examiner", "Claims Representative", "Claims Processor"]
  lines:
    - "Inspected hail-damaged roofs and wrote up what we would pay"
    - "Determined fault and coverage after car accidents"
    - "Took first notice of loss and set reserves"
    - "Negotiated bodily injury payouts with attorneys"
    - "Valued total losses and pursued subrogation"
    - "Got policyholders their checks after house fires"
    - "Approved or denied disability benefits under the policy"
    - "Carried 130 open claims"
    - "Adjusted commercial property losses"
    - "Processed 90 dental claims daily"
- asks: ["insurance underwriting", "evaluating and pricing insurance risks", "underwriting policies", "risk selection"]
  titles: ["Underwriter", "Commercial Lines Underwriter", "Life Underwriter", "Underwriting Manager"]
  lines:
    - "Decided which businesses we would cover and at what premium"
    - "Reviewed loss runs and quoted broker submissions"
    - "Classed life applicants from labs and physician statements"
    - "Held $5M binding authority on property"
    - "Ran a contractors book at a 52% loss ratio"
    - "Added exclusions and raised deductibles on poor renewals"
    - "Accepted or declined coastal homes against carrier appetite"
    - "Underwrote workers' compensation accounts"
    - "Priced group health risks"
    - "Handled underwriting for cyber policies"
- asks: ["selling insurance", "insurance sales", "quoting and binding coverage", "advising clients on insurance needs"]
  titles: ["Insurance Agent", "Insurance Producer", "Insurance Broker"]
  lines:
    - "Wrote 45 auto and home policies a month"
    - "Built a $1.4M premium book from nothing"
    - "Helped seniors pick Medicare Advantage and supplement plans"
    - "Sat at kitchen tables signing families up for term life"
    - "Placed contractors' liability with the best-priced carrier"
    - "Bundled umbrella and renters for State Farm households"
    - "Enrolled employers in group health and dental"
    - "Sold commercial insurance to truckers"
    - "Quoted and bound personal lines"
    - "Top agent for life insurance sales"
- asks: ["policy servicing", "servicing insurance accounts", "processing endorsements and renewals", "issuing certificates of insurance"]
  titles: ["Insurance Account Manager", "Insurance CSR", "Policy Services Representative"]
  lines:
    - "Added cars and drivers to existing coverage"
    - "Sent COIs and ID cards the same day"
    - "Handled cancellations, reinstatements and mortgagee changes"
    - "Completed ACORD forms and remarketed expiring coverage"
    - "Updated beneficiaries for life contract holders"
    - "Explained premium increases to insureds and adjusted deductibles"
    - "Looked after 400 commercial lines clients for two producers"
    - "Processed endorsements and renewals"
    - "Issued certificates for contractors"
    - "Serviced personal lines policies"
- asks: ["property and casualty insurance", "insurance industry experience", "knowledge of insurance coverages", "commercial and personal lines"]
  titles: ["Insurance Agent", "Property Claims Adjuster", "Commercial Lines Underwriter", "Insurance Account Manager"]
  lines:
    - "Nine years at Travelers in auto and homeowners"
    - "Explained BOP, general liability and umbrella forms"
    - "Compared carriers' exclusions, limits and deductibles"
    - "Worked at an independent P&C agency"
    - "Interpreted HO-3 wording after water losses"
    - "Placed inland marine and builder's risk through wholesalers"
    - "Rated fleet and workers' comp policies"
    - "Spent my career in casualty insurance"
    - "Trained agents on commercial coverages"
    - "Handled personal lines for 900 households"
- asks: ["medical billing", "submitting insurance claims", "healthcare revenue cycle", "working claim denials"]
  titles: ["Medical Biller", "Patient Account Representative", "Revenue Cycle Specialist"]
  lines:
    - "Sent CMS-1500s and UB-04s through the clearinghouse"
    - "Appealed rejections from Medicare and Blue Cross"
    - "Posted EOBs and ERAs and moved balances to secondary"
    - "Got the doctors paid by chasing Aetna and Cigna"
    - "Fixed modifiers and refiled before timely filing limits"
    - "Worked aged payer A/R for an orthopedic group"
    - "Entered visit charges and scrubbed them before transmission"
    - "Billed Medicaid for home care"
    - "Cut denials from 12% to 5%"
    - "Submitted 500 claims a week for a clinic"
- asks: ["insurance verification", "verifying patient benefits", "obtaining prior authorizations", "confirming coverage and eligibility"]
  titles: ["Insurance Verification Specialist", "Prior Authorization Specialist", "Patient Access Representative"]
  lines:
    - "Called payers to check copays and deductibles before visits"
    - "Got MRIs pre-approved by health plans"
    - "Ran Availity checks on the next day's schedule"
    - "Secured precerts for surgeries and tracked expiry dates"
    - "Made sure each person's plan was active and in network"
    - "Sent chart notes through CoverMyMeds to get drugs approved"
    - "Pulled dental breakdowns with maximums and waiting periods"
    - "Verified insurance for 70 patients daily"
    - "Obtained prior authorizations for infusions"
    - "Confirmed Medicaid eligibility at admission"
- asks: ["full-cycle recruiting", "talent acquisition", "managing requisitions from posting to offer", "recruiting candidates"]
  titles: ["Recruiter", "Talent Acquisition Specialist", "Staffing Consultant", "Headhunter"]
  lines:
    - "Filled 90 nursing jobs a year"
    - "Ran intake calls, phone screens and salary negotiations"
    - "Placed accountants with client firms for a fee"
    - "Cut time-to-fill from 58 days to 34"
    - "Carried 25 open reqs across engineering"
    - "Found, vetted and signed 300 warehouse temps for peak"
    - "Led retained searches for finance chiefs"
    - "Recruited drivers in six states"
    - "Owned talent acquisition for a startup"
    - "Guided candidates from application to offer"
- asks: ["sourcing candidates", "building talent pipelines", "finding passive candidates", "proactive candidate outreach"]
  titles: ["Sourcer", "Technical Recruiter", "Executive Search Researcher"]
  lines:
    - "Wrote Boolean strings to turn up hard-to-reach engineers"
    - "Sent 150 InMails a week with a 35% reply rate"
    - "Mapped competitors' org charts and approached their best people"
    - "Mined GitHub and resume databases for prospects to hire"
    - "Cold-called employed nurses about our openings"
    - "Kept a warm bench of welders for future jobs"
    - "Headhunted executives who weren't looking"
    - "Sourced 40 candidates a week"
    - "Built a talent pipeline for sales roles"
    - "Engaged passive candidates on LinkedIn"
- asks: ["employee onboarding", "new hire orientation", "processing new hire paperwork", "coordinating pre-employment checks"]
  titles: ["Onboarding Specialist", "HR Coordinator", "HR Assistant"]
  lines:
    - "Collected I-9s and W-4s and ran E-Verify"
    - "Had badge, laptop and schedule ready for each starter's first day"
    - "Ordered background screens and drug tests after offers"
    - "Welcomed Monday's joiners and walked them through the handbook"
    - "Took people from signed offer to first shift"
    - "Set up buddies and 30-day check-ins for incoming staff"
    - "Gathered right-to-work documents and issued contracts"
    - "Onboarded 400 seasonal workers"
    - "Led weekly new hire orientation"
    - "Redesigned onboarding for remote employees"
- asks: ["employee relations", "handling workplace complaints and investigations", "advising managers on employee issues", "resolving employee concerns"]
  titles: ["Employee Relations Specialist", "HR Business Partner", "HR Manager", "HR Generalist"]
  lines:
    - "Looked into harassment allegations and recommended outcomes"
    - "Coached supervisors through warnings, PIPs and dismissals"
    - "Was where staff went when they had trouble with a boss"
    - "Closed 120 ER cases a year"
    - "Heard grievances and appeals as the HR representative"
    - "Interviewed both sides of bullying reports and wrote findings"
    - "Reviewed proposed firings for fairness and legal exposure"
    - "Managed employee relations at three plants"
    - "Conducted workplace investigations from hotline reports"
    - "Advised managers on conduct issues"
- asks: ["benefits administration", "managing open enrollment", "administering health and retirement plans", "answering employee benefits questions"]
  titles: ["Benefits Administrator", "Benefits Specialist", "HR Generalist", "Total Rewards Analyst"]
  lines:
    - "Signed staff up for medical, dental and vision"
    - "Sent COBRA notices and processed qualifying life events"
    - "Reconciled carrier bills against payroll deductions"
    - "Looked after the 401(k), including loans and the 5500"
    - "Explained HSAs and deductibles to factory workers"
    - "Worked with our broker on the yearly group insurance renewal"
    - "Filed 1095-Cs and fixed eligibility feeds"
    - "Ran open enrollment for 1,200"
    - "Administered benefits in four states"
    - "Managed pension and health plans"
- asks: ["compensation analysis", "salary benchmarking", "designing pay structures", "administering compensation programs"]
  titles: ["Compensation Analyst", "Total Rewards Manager", "Compensation Consultant"]
  lines:
    - "Market-priced 400 jobs using Mercer and Radford surveys"
    - "Built grades and ranges for the whole company"
    - "Ran the annual merit and bonus cycle"
    - "Checked whether women and men earned the same for like work"
    - "Leveled roles and advised recruiters what to offer"
    - "Modeled sales incentives and stock grants"
    - "Reviewed compa-ratios and fixed wage compression"
    - "Benchmarked nursing salaries regionally"
    - "Designed a new pay structure"
    - "Analyzed executive compensation for the board"
- asks: ["knowledge of employment law", "HR compliance", "federal and state labor laws", "applying employment regulations"]
  titles: ["Employment Attorney", "HR Compliance Specialist", "HR Manager", "HR Director"]
  lines:
    - "Reclassified 30 roles under the FLSA"
    - "Answered EEOC charges with position statements"
    - "Advised supervisors on ADA, Title VII and FMLA duties"
    - "Filed EEO-1 reports and affirmative action plans"
    - "Kept us right on California meal breaks and final pay"
    - "Issued WARN notices for a plant closing"
    - "Defended wrongful dismissal claims at tribunal"
    - "Updated the handbook for new employment laws"
    - "Audited HR compliance at 20 sites"
    - "Taught managers labor law basics"
- asks: ["leave administration", "managing FMLA and leaves of absence", "disability and accommodation cases", "administering employee leave"]
  titles: ["Leave Administrator", "Leave of Absence Specialist", "Absence Case Manager"]
  lines:
    - "Tracked intermittent time off against the 12-week entitlement"
    - "Sent eligibility notices and reviewed doctors' certifications"
    - "Walked expecting parents through their time away and pay"
    - "Led the ADA interactive process"
    - "Coordinated STD and LTD with the carrier"
    - "Arranged return dates and restrictions for staff out sick long term"
    - "Handled military and state paid family time requests"
    - "Managed 150 open FMLA cases"
    - "Administered leaves for a hospital"
    - "Approved workplace accommodations with managers"
- asks: ["workers' compensation", "managing workplace injury claims", "return-to-work coordination", "workers' comp administration"]
  titles: ["Workers' Compensation Specialist", "Workers' Compensation Adjuster", "Return to Work Coordinator"]
  lines:
    - "Filed first reports when someone got hurt on the job"
    - "Found light duty for staff with lifting restrictions"
    - "Paid lost-time benefits and authorized treatment for hurt employees"
    - "Lowered our experience mod from 1.3 to 0.9"
    - "Reviewed open strain and fall files with the TPA quarterly"
    - "Decided compensability and scheduled IMEs"
    - "Stayed in touch with the occupational clinic until full release"
    - "Managed 80 workers' comp claims"
    - "Ran the return-to-work program"
    - "Handled injury claims for a trucking firm"
- asks: ["labor relations", "working in a union environment", "collective bargaining", "administering union contracts"]
  titles: ["Labor Relations Manager", "Union Representative", "Labor Relations Specialist", "Shop Steward"]
  lines:
    - "Sat across from the Teamsters for three rounds of talks"
    - "Heard step-two grievances and prepared arbitrations"
    - "Applied CBA seniority and overtime rules daily"
    - "Met stewards weekly to head off disputes"
    - "Costed wage proposals during talks with SEIU"
    - "Represented 300 members of Local 12 before management"
    - "Answered unfair practice charges at the NLRB"
    - "Bargained four union contracts"
    - "Supervised in a unionized plant"
    - "Led labor relations for a transit agency"
- asks: ["maintaining personnel records", "HRIS administration", "managing employee data", "updating HR systems"]
  titles: ["HRIS Analyst", "HR Assistant", "Personnel Clerk", "HR Operations Specialist"]
  lines:
    - "Keyed hires, transfers and terminations in Workday"
    - "Kept 800 staff files complete and audit-ready"
    - "Configured security roles and workflows in UKG"
    - "Changed job titles, pay rates and addresses in ADP"
    - "Pulled headcount and turnover from SuccessFactors"
    - "Updated soldiers' service jackets with awards and promotions"
    - "Cleaned up position and supervisor fields before a PeopleSoft upgrade"
    - "Administered the HRIS for 3,000 users"
    - "Maintained personnel records for the district"
    - "Audited employee data quarterly"
- asks: ["human resources generalist experience", "broad HR experience", "managing HR functions", "human resources administration"]
  titles: ["HR Generalist", "HR Manager", "People Operations Manager", "HR Business Partner"]
  lines:
    - "Handled hiring, benefits, leave and discipline for 150 staff"
    - "Was the one-person people department at a brewery"
    - "Covered everything from offer letters to exit interviews"
    - "Ran the personnel office of a rural hospital"
    - "Set up handbook, pay bands and reviews as first people hire"
    - "Looked after the whole employee lifecycle at two plants"
    - "Head of People for a 200-person agency"
    - "HR generalist for a distribution center"
    - "Directed human resources for the county"
    - "Provided day-to-day HR support to managers"
- asks: ["employee engagement", "retention initiatives", "building workplace culture", "running engagement surveys and recognition programs"]
  titles: ["Employee Experience Manager", "Engagement Specialist", "People and Culture Manager"]
  lines:
    - "Raised eNPS from 12 to 41"
    - "Held stay interviews and acted on what people said"
    - "Cut first-year quits by a third"
    - "Started peer shout-outs and service awards"
    - "Polled staff on morale and led action planning"
    - "Launched affinity groups and monthly socials"
    - "Turned exit feedback into fixes that kept nurses from leaving"
    - "Ran the annual engagement survey"
    - "Designed a recognition program for drivers"
    - "Improved retention in the call center"
- asks: ["talent management", "succession planning", "leadership development", "workforce planning"]
  titles: ["Talent Management Director", "Organizational Development Manager", "HR Business Partner"]
  lines:
    - "Facilitated nine-box reviews with each vice president"
    - "Identified ready-now backups for 40 critical roles"
    - "Ran a year-long academy for high potentials"
    - "Built career ladders and competency models"
    - "Projected retirements and skill gaps five years out"
    - "Arranged 360s and rotations for future executives"
    - "Worked out who would step up when plant heads left"
    - "Led succession planning for the bank"
    - "Designed a leadership development track"
    - "Owned annual talent reviews"
- asks: ["legal research", "researching case law and statutes", "legal research and analysis", "preparing legal memoranda"]
  titles: ["Attorney", "Law Clerk", "Paralegal", "Law Librarian"]
  lines:
    - "Found controlling precedent on Westlaw and Lexis"
    - "Shepardized and cite-checked appellate briefs"
    - "Wrote bench memos for a district judge"
    - "Surveyed all 50 states' rules on noncompetes"
    - "Traced legislative history of a tax provision"
    - "Dug up rulings to back our summary judgment motion"
    - "Looked up how courts had treated similar easements"
    - "Researched case law for three partners"
    - "Prepared legal memoranda on immunity"
    - "Analyzed statutes for agency counsel"
- asks: ["drafting legal documents", "preparing pleadings and motions", "legal writing", "drafting briefs"]
  titles: ["Attorney", "Paralegal", "Legal Assistant", "Litigation Associate"]
  lines:
    - "Wrote complaints, answers and affidavits"
    - "Drew up wills, deeds and powers of attorney"
    - "Authored the winning summary judgment papers"
    - "Put together divorce petitions and proposed orders"
    - "Composed demand letters and settlement agreements"
    - "Produced subpoenas and stipulations for counsel's signature"
    - "Penned the appellant's opening argument to the Ninth Circuit"
    - "Drafted motions in 60 cases"
    - "Prepared pleadings for a collections firm"
    - "Wrote appellate briefs for the state"
- asks: ["litigation support", "managing discovery", "trial preparation", "e-discovery and document review"]
  titles: ["Litigation Paralegal", "Litigation Support Specialist", "Document Review Attorney"]
  lines:
    - "Bates-stamped productions and built privilege logs"
    - "Assembled exhibit binders and witness files"
    - "Coded 60,000 emails for responsiveness in Relativity"
    - "Summarized depositions for lead counsel"
    - "Gathered client answers to interrogatories"
    - "Sat hot seat in court, pulling up evidence"
    - "Issued legal holds and collected custodians' data"
    - "Managed discovery in 40 injury cases"
    - "Prepared for six jury trials"
    - "Supported a commercial litigation team"
- asks: ["litigation experience", "representing clients in court", "trial advocacy", "courtroom experience"]
  titles: ["Trial Attorney", "Prosecutor", "Public Defender", "Litigator"]
  lines:
    - "Tried 25 cases to verdict as first chair"
    - "Argued motions before state and federal judges"
    - "Prosecuted felonies for the county"
    - "Took and defended 80 depositions"
    - "Picked juries and cross-examined experts"
    - "Stood up for tenants at eviction hearings"
    - "Defended insurers in lawsuits from answer through appeal"
    - "Litigated employment disputes for ten years"
    - "Represented clients in family court"
    - "Appeared in court daily on misdemeanors"
- asks: ["court filing", "e-filing legal documents", "docketing and calendaring deadlines", "knowledge of court rules and procedures"]
  titles: ["Legal Secretary", "Docket Clerk", "Paralegal", "Court Clerk"]
  lines:
    - "Submitted pleadings through CM/ECF"
    - "Calculated response dates and tracked statutes of limitation"
    - "Ran papers to the clerk's window and arranged service"
    - "Kept the firm's tickler of hearings and due dates"
    - "Formatted briefs to each judge's standing order before lodging"
    - "Stamped and entered new petitions in the case register"
    - "Uploaded motions to the county portal and served opposing counsel"
    - "E-filed in state and federal court"
    - "Docketed deadlines for 12 attorneys"
    - "Advised staff on local court rules"
- asks: ["contract drafting and review", "reviewing commercial agreements", "negotiating contract language", "drafting contracts"]
  titles: ["Commercial Counsel", "Contracts Attorney", "Contracts Manager", "Contract Negotiator"]
  lines:
    - "Redlined MSAs, NDAs and SOWs"
    - "Pushed back on indemnity and liability caps"
    - "Wrote the company's standard terms and fallback clauses"
    - "Papered 200 SaaS deals a year"
    - "Read the fine print on subcontracts and marked up risky terms"
    - "Drew up licensing and distribution deals"
    - "Turned term sheets into signed definitive documents"
    - "Drafted vendor contracts for a hospital"
    - "Reviewed clinical trial agreements"
    - "Negotiated contract wording with customers' lawyers"
- asks: ["contract administration", "managing contracts through their lifecycle", "monitoring contract compliance", "tracking renewals and amendments"]
  titles: ["Contract Administrator", "Contracts Specialist", "Contracting Officer's Representative"]
  lines:
    - "Kept 600 signed agreements in a repository with expiry alerts"
    - "Processed modifications, option years and closeouts"
    - "Checked that vendors delivered what they had signed up for"
    - "Logged change orders, bonds and insurance for each sub"
    - "Routed agreements for signature and recorded obligations"
    - "Flagged auto-extending deals 90 days ahead"
    - "Served as COR, accepting deliverables against the SOW"
    - "Administered 45 service contracts"
    - "Tracked renewals and amendments"
    - "Monitored contract compliance for the county"
- asks: ["corporate governance", "corporate legal and entity management", "maintaining corporate records", "supporting the board of directors"]
  titles: ["Corporate Secretary", "Corporate Paralegal", "Company Secretary", "Governance Manager"]
  lines:
    - "Formed LLCs and kept them in good standing in 30 states"
    - "Drafted bylaws, resolutions and written consents"
    - "Kept minute books and the stock ledger"
    - "Organized the annual shareholder meeting and proxy"
    - "Filed officer changes with Companies House"
    - "Updated committee charters and conflict-of-interest disclosures"
    - "Sent trustees' notices, confirmed quorum and recorded votes"
    - "Managed 85 legal entities"
    - "Advised the board on governance"
    - "Maintained corporate records for subsidiaries"
- asks: ["law firm experience", "working in a legal office", "legal administrative support", "legal environment background"]
  titles: ["Legal Secretary", "Paralegal", "Legal Assistant", "Law Office Manager"]
  lines:
    - "Assisted three attorneys in a personal injury practice"
    - "Opened matters and ran conflict checks"
    - "Entered partners' billable time and handled retainers"
    - "Six years on staff at the public defender's"
    - "Did client intake for a solo divorce lawyer"
    - "Kept case files moving for in-house counsel"
    - "Clerked in barristers' chambers for four years"
    - "Worked at a 50-lawyer firm"
    - "Legal assistant in estate planning"
    - "Ran the front desk of a law office"
- asks: ["data privacy compliance", "knowledge of privacy laws", "managing a privacy program", "data protection"]
  titles: ["Privacy Officer", "Data Protection Officer", "Privacy Counsel", "Privacy Analyst"]
  lines:
    - "Answered subject access and deletion requests under GDPR"
    - "Completed DPIAs for new products"
    - "Mapped where personal information lives and how long we keep it"
    - "Rolled out cookie consent and CCPA opt-outs"
    - "Assessed HIPAA breaches and notified patients"
    - "Put DPAs and standard contractual clauses in place with processors"
    - "Kept the Article 30 register"
    - "Built the company's privacy program"
    - "Advised marketing on data protection"
    - "Rewrote privacy notices for 12 countries"
- asks: ["calendar management", "managing executive calendars", "scheduling meetings for leaders", "coordinating complex schedules"]
  titles: ["Executive Assistant", "Administrative Assistant", "Personal Assistant", "Scheduler"]
  lines:
    - "Decided who got time with the CEO and when"
    - "Kept three partners' diaries free of clashes"
    - "Found slots for calls across five time zones"
    - "Rearranged the dean's day when things ran over"
    - "Owned the VP's Outlook, accepting and declining invites"
    - "Blocked prep time and got the judge where she needed to be"
    - "Booked the senator's week in 15-minute increments"
    - "Managed calendars for four executives"
    - "Scheduled board and leadership meetings"
    - "Coordinated the president's daily schedule"
- asks: ["making travel arrangements", "coordinating domestic and international travel", "booking travel", "preparing itineraries"]
  titles: ["Executive Assistant", "Travel Coordinator", "Travel Agent", "Personal Assistant"]
  lines:
    - "Reserved flights, hotels and cars for 20 consultants"
    - "Got visas and planned every leg of the CEO's Asia trips"
    - "Rerouted stranded staff at midnight when planes were canceled"
    - "Moved a touring cast of 30 between cities"
    - "Lined up lodging and airfare for visiting speakers"
    - "Ticketed corporate trips in Sabre"
    - "Sorted buses and rooms for the team's away games"
    - "Booked international travel for faculty"
    - "Prepared detailed itineraries for the chairman"
    - "Arranged travel for field crews"
- asks: ["executive support", "providing administrative support to executives", "supporting C-level leaders", "executive assistant experience"]
  titles: ["Executive Assistant", "Executive Secretary", "Personal Assistant", "Administrative Business Partner"]
  lines:
    - "Was the CEO's gatekeeper and right hand"
    - "Ran the president's inbox, diary and trips"
    - "Prepped the CFO's daily folder and chased her action items"
    - "Kept two founders organized and on time"
    - "PA to the managing director for seven years"
    - "Handled calls, expenses and letters for the superintendent"
    - "Aide to a two-star general, managing his office"
    - "Supported three senior executives"
    - "Provided C-suite administrative support"
    - "Assisted the chair and vice chair"
- asks: ["general clerical duties", "administrative support", "office experience", "performing routine office tasks"]
  titles: ["Office Clerk", "Administrative Assistant", "Secretary", "Office Assistant"]
  lines:
    - "Typed, filed, copied and answered phones"
    - "Did the paperwork for a small roofing company"
    - "Kept forms, mail and supplies in order for the school"
    - "Prepared packets and updated lists for ten caseworkers"
    - "Temped at desks around town doing letters and data entry"
    - "Was secretary to the parish, handling bulletins and records"
    - "Handled scanning, messages and appointments for the department"
    - "Provided administrative support to engineers"
    - "Performed clerical work at the courthouse"
    - "Five years in a busy office"
- asks: ["office management", "running an office", "overseeing office operations", "managing administrative functions"]
  titles: ["Office Manager", "Administrative Manager", "Practice Manager", "Business Manager"]
  lines:
    - "Kept a 45-person workplace going: supplies, vendors, mail and reception"
    - "Handled everything behind the scenes for an architecture studio"
    - "Had charge of two clerks, petty cash and the copier lease"
    - "Set up phones, furniture and procedures for our new branch"
    - "Ran the business side of a dental practice"
    - "Was go-to for the landlord, IT and bills at headquarters"
    - "Led the secretarial staff and front desk of a high school"
    - "Managed a three-attorney office"
    - "Oversaw office operations in two cities"
    - "Directed administrative services for an agency"
- asks: ["front desk reception", "greeting visitors", "receptionist experience", "checking in guests and clients"]
  titles: ["Receptionist", "Front Desk Agent", "Front Office Coordinator", "Greeter"]
  lines:
    - "Welcomed people in the lobby and let their hosts know"
    - "Signed in callers and printed badges"
    - "Was the first face patients saw on arrival"
    - "Scanned members in at the gym entrance"
    - "Buzzed parents in and issued hall passes"
    - "Offered coffee and showed arrivals to conference rooms"
    - "Registered hotel arrivals and handed out keys"
    - "Greeted 80 visitors daily"
    - "Covered reception at a law firm"
    - "Ran the front desk of a vet clinic"
- asks: ["taking meeting minutes", "preparing agendas and minutes", "recording meeting notes", "documenting meetings and action items"]
  titles: ["Board Secretary", "Committee Clerk", "City Clerk", "Executive Assistant"]
  lines:
    - "Wrote up what was said and decided at each council session"
    - "Captured motions and votes for the trustees"
    - "Served as scribe for weekly leadership huddles"
    - "Sent a recap of decisions and owners after every call"
    - "Kept the official record of planning commission hearings"
    - "Took shorthand at faculty senate and circulated the summary"
    - "Clerked five committees, producing papers and the written proceedings"
    - "Took minutes for the board"
    - "Prepared agendas and notes for staff meetings"
    - "Logged action items at site meetings"
- asks: ["handling mail", "sorting and distributing mail", "processing incoming and outgoing mail", "mailroom operations"]
  titles: ["Mail Clerk", "Mailroom Associate", "Office Services Clerk"]
  lines:
    - "Opened, date-stamped and routed the day's post"
    - "Pushed the letter cart around six floors twice daily"
    - "Metered envelopes and sent certified items"
    - "Logged FedEx packages and got them to the right desks"
    - "Stuffed and presorted 5,000-piece bulk sends"
    - "Filled students' boxes with letters and parcel slips"
    - "Made the daily post office run and bagged interoffice pouches"
    - "Sorted mail for 400 employees"
    - "Ran the hospital mailroom"
    - "Processed outgoing mail and couriers"
- asks: ["records management", "document control", "managing records retention", "maintaining controlled documents"]
  titles: ["Records Manager", "Document Controller", "Records Analyst", "Archivist"]
  lines:
    - "Set how long each file type is kept and when it is destroyed"
    - "Issued drawing revisions and pulled superseded copies"
    - "Logged transmittals and approvals in Aconex"
    - "Sent boxes to offsite storage and certified shredding on schedule"
    - "Made sure only current SOP versions reached the floor"
    - "Built the agency's file plan and disposition rules"
    - "Numbered, versioned and released specs through change orders"
    - "Ran document control for a refinery project"
    - "Wrote the city's retention schedule"
    - "Managed records for 14 departments"
- asks: ["creating presentations", "preparing slide decks", "formatting documents and presentations", "developing presentation materials"]
  titles: ["Presentation Specialist", "Executive Assistant", "Management Consultant"]
  lines:
    - "Turned the VP's rough notes into polished PowerPoints"
    - "Built pitch books for bankers overnight"
    - "Made the charts and visuals for quarterly town halls"
    - "Designed Keynote templates and master layouts"
    - "Storylined 40-page readouts for steering committees"
    - "Put together what the CEO showed on screen at investor day"
    - "Cleaned up speakers' PowerPoint files to match our brand"
    - "Created board presentations each quarter"
    - "Prepared slide decks for sales calls"
    - "Formatted training slides and handouts"
- asks: ["purchasing", "issuing purchase orders", "procurement of goods and services", "processing requisitions"]
  titles: ["Buyer", "Purchasing Agent", "Procurement Specialist", "Purchasing Clerk"]
  lines:
    - "Bought $6M of steel and fasteners a year"
    - "Cut 60 POs a day and chased confirmations"
    - "Got three quotes and went with the best value"
    - "Acted on MRP signals and expedited late parts"
    - "Acquired everything from buses to pencils for the district"
    - "Turned departments' requests into approved buys in Coupa"
    - "Placed blanket releases with resin suppliers"
    - "Handled purchasing for a hotel"
    - "Procured lab equipment and services"
    - "Converted requisitions to purchase orders"
- asks: ["strategic sourcing", "supplier selection and evaluation", "category management in procurement", "running competitive bids"]
  titles: ["Sourcing Manager", "Category Manager, Procurement", "Commodity Manager", "Procurement Manager"]
  lines:
    - "Put freight out to tender and saved 14%"
    - "Issued RFQs and scored responses on total cost"
    - "Consolidated 90 packaging vendors to 12"
    - "Found and qualified second factories in Vietnam"
    - "Analyzed $50M of indirect spend to pick savings targets"
    - "Held reverse auctions for chemicals"
    - "Built should-cost models before awarding castings business"
    - "Led strategic sourcing for IT"
    - "Evaluated and selected suppliers"
    - "Ran competitive bids for janitorial work"
- asks: ["government contracting", "public procurement", "knowledge of federal acquisition regulations", "administering government contracts"]
  titles: ["Contracting Officer", "Government Contract Specialist", "Public Procurement Officer"]
  lines:
    - "Held a $10M warrant and made awards under FAR Part 15"
    - "Flowed DFARS clauses down to subs"
    - "Advertised sealed bids and opened them for the county"
    - "Wrote sole-source justifications and handled protests"
    - "Maintained our GSA schedule and SAM registration"
    - "Managed cost-plus task orders for the Navy"
    - "Ran council tenders under statutory thresholds"
    - "Administered federal contracts for a defense firm"
    - "Led public procurement for a transit agency"
    - "Ten years in government contracting"
- asks: ["supply chain planning", "demand planning", "forecasting material requirements", "supply and inventory planning"]
  titles: ["Demand Planner", "Supply Planner", "Materials Planner", "Supply Chain Analyst"]
  lines:
    - "Predicted sales by SKU and cut MAPE to 18%"
    - "Led the monthly S&OP meeting"
    - "Set safety stock and reorder points from lead times"
    - "Ran MRP so parts arrived just before the line needed them"
    - "Worked out how much to make and when for 400 products"
    - "Balanced factory capacity against the order outlook"
    - "Timed replenishment to five DCs ahead of promotions"
    - "Planned demand for a snack brand"
    - "Forecast raw material needs"
    - "Owned supply planning for Europe"
- asks: ["logistics coordination", "managing freight and transportation", "arranging shipments with carriers", "import and export logistics"]
  titles: ["Logistics Coordinator", "Freight Broker", "Import/Export Specialist", "Transportation Manager"]
  lines:
    - "Booked 40 truckloads a day and tracked them to delivery"
    - "Got containers from Shenzhen through customs to our dock"
    - "Tendered LTL loads and fought accessorial charges"
    - "Prepared commercial invoices, HTS codes and bills of lading"
    - "Found trucks for produce on short notice"
    - "Worked with forwarders on air and ocean bookings"
    - "Moved oversize machinery across three borders"
    - "Coordinated logistics for 12 plants"
    - "Managed $8M in freight"
    - "Arranged export shipments to Brazil"
- asks: ["property management", "managing residential or commercial properties", "overseeing rental properties", "managing tenant relations"]
  titles: ["Property Manager", "Community Manager, Apartments", "Resident Manager", "Landlord"]
  lines:
    - "Ran a 280-unit apartment complex at 96% occupancy"
    - "Collected rent, handled repairs and filed evictions"
    - "Looked after 60 single-family homes for their owners"
    - "Oversaw turns, move-outs and deposit refunds"
    - "Had charge of three office towers, including CAM and NOI"
    - "Was the landlord for eight duplexes"
    - "Served four condo associations, handling dues and upkeep"
    - "Managed retail properties totaling 500,000 square feet"
    - "Handled tenant relations at a business park"
    - "Oversaw 120 vacation rentals"
- asks: ["leasing", "leasing apartments", "showing units and signing leases", "converting prospects to residents"]
  titles: ["Leasing Consultant", "Leasing Agent", "Leasing Manager", "Lettings Negotiator"]
  lines:
    - "Toured would-be renters and closed 45% of them"
    - "Filled a new 200-home building in seven months"
    - "Screened rental applications and prepared move-in papers"
    - "Did viewings and agreed lets on flats"
    - "Got students to commit to next year's rooms"
    - "Found tenants for vacant storefronts and agreed rents"
    - "Followed up guest cards to keep occupancy at 97%"
    - "Leased 20 apartments a month"
    - "Showed units on weekends"
    - "Signed new leases and renewals"
- asks: ["real estate sales", "representing buyers and sellers", "residential real estate transactions", "listing and selling property"]
  titles: ["Realtor", "Real Estate Agent", "Real Estate Broker", "Estate Agent"]
  lines:
    - "Closed 32 homes worth $11M last year"
    - "Held open houses and wrote offers"
    - "Priced houses with CMAs and put them on the MLS"
    - "Helped first-timers find a place and get the keys"
    - "Brokered warehouses and strip centers for investors"
    - "Negotiated inspection repairs through to escrow"
    - "Moved new-build lots from the model home"
    - "Listed and sold 25 properties annually"
    - "Represented buyers in condo purchases"
    - "Twelve years in residential real estate"
- asks: ["real estate closings", "title and escrow", "preparing closing documents", "title examination"]
  titles: ["Escrow Officer", "Title Examiner", "Closing Coordinator", "Real Estate Paralegal"]
  lines:
    - "Searched deeds, liens and easements back 60 years"
    - "Balanced settlement statements and disbursed funds"
    - "Sat with buyers to sign, then recorded the mortgage"
    - "Issued commitments and cleared exceptions"
    - "Held earnest money and ordered payoffs"
    - "Handled conveyancing from exchange to completion"
    - "Took home sales from ratified contract to funding"
    - "Conducted 50 closings a month"
    - "Examined title for refinances"
    - "Managed escrow on commercial deals"
- asks: ["property appraisal", "real estate valuation", "determining market value of property", "appraising residential or commercial real estate"]
  titles: ["Real Estate Appraiser", "Assessor", "Valuation Surveyor"]
  lines:
    - "Measured homes, pulled comps and adjusted for differences"
    - "Completed 1004 reports under USPAP"
    - "Told lenders what farms and ranches were worth"
    - "Applied income and cost approaches to office buildings"
    - "Set assessments on 9,000 parcels and defended appeals"
    - "Derived cap rates to price apartment complexes"
    - "Wrote broker price opinions on foreclosures"
    - "Appraised 300 houses a year"
    - "Valued commercial property for estates"
    - "Reviewed appraisals for a bank"
- asks: ["banking experience", "financial services industry background", "working at a bank or credit union", "knowledge of banking operations"]
  titles: ["Bank Teller", "Personal Banker", "Bank Branch Manager", "Loan Officer", "Deposit Operations Specialist"]
  lines:
    - "Eleven years at Chase, from the window to the back office"
    - "Processed wires, ACH returns and stop payments"
    - "Worked in deposit ops at a savings and loan"
    - "Prepared call reports for the FDIC"
    - "Handled Reg E disputes for cardholders"
    - "Served brokerage clients at Fidelity"
    - "Ran a building society branch"
    - "Spent my career in commercial banking"
    - "Held three roles at a credit union"
    - "Analyst at a financial services firm"
- asks: ["pricing analysis", "developing pricing strategy", "setting prices and analyzing margins", "profitability analysis"]
  titles: ["Pricing Analyst", "Pricing Manager", "Revenue Manager", "Commercial Finance Analyst"]
  lines:
    - "Decided what to charge for 12,000 parts"
    - "Moved room rates daily with demand and competitors"
    - "Measured elasticity before a 6% list increase"
    - "Ran the deal desk, approving discounts against floors"
    - "Showed which customers and products lost us money"
    - "Repackaged subscriptions into three tiers, lifting ARPU 18%"
    - "Built lane rates from cost plus target markup"
    - "Set prices for private label goods"
    - "Analyzed margins by channel"
    - "Developed pricing strategy for a new device"
